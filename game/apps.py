from typing import Any

from django.apps import AppConfig
from django.contrib import admin
from django.core.management.color import no_style
from django.db import connections
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate, pre_migrate
from django.utils.translation import gettext_lazy as _


class GameConfig(AppConfig):
    name = "game"
    verbose_name = _("Game")

    def ready(self) -> None:
        from game import i18n
        from game.admin.accounts import users
        from game.rules import wording
        from game.worker import triggers

        wording.speaker = i18n
        users.register(admin.site)
        pre_migrate.connect(triggers.drop, self)
        post_migrate.connect(triggers.create, self)
        post_migrate.connect(restore_main, self)
        post_migrate.connect(load_banks, self)


def load_banks(using: str, plan: Any = None, **signal: Any) -> None:
    """So that `migrate` alone upgrades a site. A new database stays empty, as `loaddata` needs."""
    from game.models import Edition, Word
    from game.words import banks

    executor = MigrationExecutor(connections[using])
    is_complete = plan and not executor.migration_plan(executor.loader.graph.leaf_nodes())
    if is_complete and (Word.objects.exists() or Edition.objects.count() > 1):
        banks.load_all()


def restore_main(using: str, plan: Any = None, **signal: Any) -> None:
    """`flush` empties every table, and then sends this signal with no plan."""
    from game.models.editions import MAIN_ID, MAIN_SLUG, Edition

    if plan is None:
        Edition.objects.using(using).get_or_create(pk=MAIN_ID, slug=MAIN_SLUG)
        with connections[using].cursor() as cursor:
            for statement in connections[using].ops.sequence_reset_sql(no_style(), [Edition]):
                cursor.execute(statement)
