from typing import Any

from django.db import migrations, models


def free_failed_days(apps: Any, schema_editor: Any) -> None:
    """Release 2 kept the claim on a day that failed, and tried it again all the same."""
    apps.get_model("game", "Announcement").objects.filter(posted=None).update(claimed=None)


class Migration(migrations.Migration):
    dependencies = [("game", "0026_teams")]

    operations = [
        migrations.AddField(
            "chat", "hour", models.PositiveSmallIntegerField(db_default=8, default=8)
        ),
        migrations.AddField("chat", "first_day", models.DateField(null=True)),
        migrations.AddField(
            "chat", "failures", models.PositiveIntegerField(db_default=0, default=0)
        ),
        migrations.AlterField("announcement", "claimed", models.DateTimeField(null=True)),
        migrations.RunPython(free_failed_days, migrations.RunPython.noop),
    ]
