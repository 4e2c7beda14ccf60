from django.db import models

from game.models.editions import MAIN_ID, Edition, id_of


class MainStateManager(models.Manager["SiteState"]):
    def get_queryset(self) -> models.QuerySet["SiteState"]:
        return super().get_queryset().filter(pk=MAIN_ID)


class SiteState(models.Model):
    """What the game itself keeps of an edition, apart from what curators set. It shares its id."""

    # Database triggers set a new value when the edition, a word or a puzzle changes, so that bulk
    # writes and raw SQL, which send no signal, still reach every worker.
    revision = models.BigIntegerField(default=0, db_default=0)
    # Stored, not derived, so that changing the time zone cannot renumber the dailies.
    first_date = models.DateField(null=True)
    fixtures_digest = models.CharField(max_length=64, blank=True, db_default="")
    # Whether any guess has been accepted, and the last day whose daily had one on that day.
    played = models.BooleanField(default=False, db_default=False)
    begun_day = models.DateField(null=True)
    # Before this date, a day is a day off only if it has a DayOff.
    settled_before = models.DateField(null=True)

    everywhere = models.Manager["SiteState"]()
    objects = MainStateManager()

    def __str__(self) -> str:
        return "Site state"

    @classmethod
    def load(cls, edition: Edition | None = None) -> "SiteState":
        return cls.everywhere.get_or_create(pk=id_of(edition))[0]
