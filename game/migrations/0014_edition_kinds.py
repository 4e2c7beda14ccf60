from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Q


def infer_kinds(apps: Apps, editor: BaseDatabaseSchemaEditor | None) -> None:
    """From what is left of the preset. A class's pool has often become its teacher's own words."""
    editions = apps.get_model("game", "Edition")._default_manager
    on_workdays = ~Q(days__contains="sat") & ~Q(days__contains="sun")
    is_class = Q(pool="children") | Q(on_workdays | Q(hide_table=True), guesses="any")
    editions.filter(on_workdays | Q(members_only=True)).update(kind="team")
    editions.filter(is_class).update(kind="class")


class Migration(migrations.Migration):
    dependencies = [("game", "0013_late_games")]

    operations = [
        migrations.AddField(
            model_name="edition",
            name="challenges",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="edition",
            name="kind",
            field=models.CharField(
                choices=[("class", "A class"), ("team", "A team"), ("public", "The public")],
                db_default="public",
                default="public",
                max_length=6,
            ),
        ),
        migrations.RunPython(infer_kinds, migrations.RunPython.noop),
    ]
