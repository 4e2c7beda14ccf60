from django.db import models


class SiteState(models.Model):
    """The one row of facts about the site as a whole."""

    # Database triggers set a new value when a word or a puzzle changes, so that bulk
    # writes and raw SQL, which send no signal, still reach every worker.
    revision = models.BigIntegerField(default=0, db_default=0)
    # Stored, not derived, so that changing the time zone cannot renumber the dailies.
    first_date = models.DateField(null=True)
    fixtures_digest = models.CharField(max_length=64, blank=True, db_default="")

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_site_state")]

    def __str__(self) -> str:
        return "Site state"

    @classmethod
    def load(cls) -> "SiteState":
        return cls.objects.get_or_create(pk=1)[0]
