from django.db import models

from game.models.editions import Edition


class Logo(models.Model):
    """An edition's logo as a PNG, kept in the database so that every machine has it."""

    edition = models.OneToOneField(Edition, models.CASCADE, primary_key=True, related_name="+")
    content = models.BinaryField()

    def __str__(self) -> str:
        return f"Logo of edition {self.pk}"
