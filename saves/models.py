"""These have the app label and the migrations of `game`, so that `dumpdata game` carries them."""

from django.db import models

from game.models import Edition

LONGEST_NAME = 200
LONGEST_CHECKSUM = 16


class Save(models.Model):
    """Change one with `saves.store`."""

    edition = models.ForeignKey(Edition, models.CASCADE, related_name="saves")
    # Tells a device that its key now opens another save. It opens nothing itself.
    public_id = models.CharField(max_length=12)
    # That of its latest entry.
    revision = models.BigIntegerField(default=1)
    # Of all the entries, by the device that last wrote. Only devices read it.
    checksum = models.CharField(max_length=LONGEST_CHECKSUM, blank=True)
    # The bytes of its entries' names and values.
    size = models.PositiveIntegerField(default=0)
    used = models.DateField(db_index=True)

    class Meta:
        app_label = "game"

    def __str__(self) -> str:
        return f"A save of edition {self.edition_id}"


class SaveKey(models.Model):
    """A save has one, and gains those of the saves that are joined to it."""

    digest = models.CharField(max_length=64, primary_key=True)
    parent = models.ForeignKey(Save, models.CASCADE, related_name="keys")

    class Meta:
        app_label = "game"

    def __str__(self) -> str:
        return f"A key of save {self.parent_id}"


class SaveEntry(models.Model):
    """A game, a result, an opening balance, the settings or a place in a set."""

    parent = models.ForeignKey(Save, models.CASCADE, related_name="entries", db_index=False)
    name = models.CharField(max_length=LONGEST_NAME)
    # JSON, and null once removed. A JSONField would reorder the fields that devices compare.
    value = models.TextField()
    revision = models.BigIntegerField()

    class Meta:
        app_label = "game"
        verbose_name_plural = "save entries"
        constraints = [models.UniqueConstraint(fields=["parent", "name"], name="one_entry_a_name")]
        indexes = [models.Index(fields=["parent", "revision"], name="entries_by_revision")]

    def __str__(self) -> str:
        return self.name
