from django.db import models

from codes.models import LONGEST_PLACE, Code
from game import clock
from game.models import Edition
from members.models.roster import Member


class Lesson(models.Model):
    """One press of "Let the class in". Change one with `members.classroom.lessons`."""

    edition = models.ForeignKey(Edition, models.CASCADE, related_name="+")
    place = models.CharField(max_length=LONGEST_PLACE, blank=True)
    # Those who got in stay in when the code ends.
    code = models.OneToOneField(Code, models.SET_NULL, null=True, related_name="+")
    started = models.DateTimeField(default=clock.now)
    takes_names = models.BooleanField(default=False)
    # The `likeness` of each typed name that the teacher removed.
    removed_names = models.JSONField(default=list)

    class Meta:
        app_label = "game"

    def __str__(self) -> str:
        return f"A lesson of edition {self.edition_id}"


class DayPass(models.Model):
    """A name that was taken in a lesson, and the token that this gave a device for the day."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="passes", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="passes")
    # Empty if the device had the member's own link, or has since been signed out.
    digest = models.CharField(max_length=64, blank=True, db_index=True)
    expires = models.DateTimeField()
    # The member was made by typing a name in this lesson.
    typed = models.BooleanField(default=False)

    class Meta:
        app_label = "game"
        constraints = [models.UniqueConstraint(fields=["lesson", "member"], name="one_pass_a_name")]

    def __str__(self) -> str:
        return f"A pass of member {self.member_id}"
