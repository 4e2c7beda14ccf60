"""Record which members' games were late, while every edition still has the site's time zone."""

from datetime import datetime, time, timedelta

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Q
from django.utils import timezone


def mark_late_games(apps: Apps, editor: BaseDatabaseSchemaEditor | None) -> None:
    games = apps.get_model("game", "Game")._default_manager
    zone = timezone.get_default_timezone()
    played = games.filter(puzzle__date__isnull=False).values_list("puzzle", "puzzle__date")
    for puzzle, day in list(played.distinct()):
        next_day = day + timedelta(days=1)
        ended, closed = (datetime.combine(next_day, time(hour), zone) for hour in (0, 1))
        games.filter(Q(began__gte=ended) | Q(finished__gte=closed), puzzle=puzzle).update(late=True)
    if editor and editor.connection.vendor == "postgresql":
        editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("game", "0012_time_zones")]
    operations = [migrations.RunPython(mark_late_games)]
