from django.apps.registry import Apps
from django.conf import settings
from django.contrib.admin.models import ADDITION
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def infer_owners(apps: Apps, editor: BaseDatabaseSchemaEditor | None) -> None:
    """Whoever the history says made an edition, if they are still one of its curators."""
    makings = apps.get_model("game", "EditionEdit")._default_manager.filter(
        entry__content_type__model="edition", entry__action_flag=ADDITION
    )
    editions = apps.get_model("game", "Edition")._default_manager
    for edition, maker in list(makings.values_list("edition", "entry__user")):
        editions.filter(pk=edition, curators=maker).update(owner=maker)
    if editor and editor.connection.vendor == "postgresql":
        editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0015_final_forms"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="puzzle",
            name="place",
            field=models.BigIntegerField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="word",
            name="incidental",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddField(
            model_name="edition",
            name="owner",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=models.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.RunPython(infer_owners, migrations.RunPython.noop),
    ]
