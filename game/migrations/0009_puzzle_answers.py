"""Give each puzzle its answer as text, and its kind. Drop the permissions of a renamed model."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Case, OuterRef, Subquery, Value, When


def delete_old_permissions(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """They guarded no page. A group that held one could not be loaded into a new database."""
    permissions = apps.get_model("auth", "Permission")._default_manager
    permissions.filter(content_type__app_label="game", codename__endswith="_sitestate").delete()


def write_answers_and_kinds(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    words = apps.get_model("game", "Word")._default_manager
    apps.get_model("game", "Puzzle")._default_manager.update(
        answer=Subquery(words.filter(pk=OuterRef("word")).values("text")),
        kind=Case(
            When(date__isnull=False, then=Value("daily")),
            When(expires__isnull=False, then=Value("preview")),
            When(shared=True, then=Value("shared")),
            When(word_set__isnull=False, then=Value("set")),
            default=Value("link"),
        ),
    )
    if editor.connection.vendor == "postgresql":
        # `prepare` migrates in one transaction, and a table with deferred checks cannot be altered.
        editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0008_one_word_store"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]
    operations = [
        migrations.RunPython(delete_old_permissions),
        migrations.RunPython(write_answers_and_kinds),
    ]
