"""Give each puzzle its answer as text, and its kind."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Case, OuterRef, Subquery, Value, When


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
    dependencies = [("game", "0008_one_word_store")]
    operations = [migrations.RunPython(write_answers_and_kinds)]
