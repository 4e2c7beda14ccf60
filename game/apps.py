from typing import Any

from django.apps import AppConfig
from django.core.management.color import no_style
from django.db import connections
from django.db.models.signals import post_migrate, pre_migrate

from game.worker import triggers


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        pre_migrate.connect(triggers.take_off, self)
        post_migrate.connect(triggers.put_back, self)
        post_migrate.connect(restore_main, self)


def restore_main(using: str, plan: Any = None, **signal: Any) -> None:
    """`flush` empties every table, and then sends this signal with no plan."""
    from game.models.editions import MAIN_ID, MAIN_SLUG, Edition

    if plan is None:
        Edition.objects.using(using).get_or_create(pk=MAIN_ID, slug=MAIN_SLUG)
        with connections[using].cursor() as cursor:
            for statement in connections[using].ops.sequence_reset_sql(no_style(), [Edition]):
                cursor.execute(statement)
