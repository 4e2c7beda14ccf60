import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection, migrations, models
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate, pre_migrate

from game.models import Word
from game.words import playable
from tests.support.data import main

pytestmark = pytest.mark.django_db(transaction=True)


def send(signal, plan):
    config = apps.get_app_config("game")
    signal.send(config, app_config=config, verbosity=0, using="default", plan=plan)


def test_a_migration_that_rebuilds_every_watched_table_need_not_know_of_triggers(small_bank):
    migration = migrations.Migration("rebuild", "game")
    tables = ["editionstate", "dayoff", "word", "puzzle", "edition"]
    migration.operations = [
        *(migrations.AddField(name, "extra", models.IntegerField(default=1)) for name in tables),
        *(migrations.RemoveField(name, "extra") for name in tables),
    ]
    send(pre_migrate, [(migration, False)])
    with connection.schema_editor() as editor:
        migration.apply(MigrationExecutor(connection).loader.project_state(), editor)
    send(post_migrate, [(migration, False)])
    assert not playable.role_of("zorua", main())
    Word.objects.create(text="zorua")
    assert playable.role_of("zorua", main())


def test_triggers_that_a_killed_migration_left_off_come_back(small_bank):
    send(pre_migrate, ["a migration that never ends"])
    call_command("migrate", verbosity=0)
    assert not playable.role_of("zorua", main())
    Word.objects.create(text="zorua")
    assert playable.role_of("zorua", main())
