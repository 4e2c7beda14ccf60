from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0006_members"),
    ]

    operations = [
        migrations.AddField(
            model_name="edition",
            name="former_tries",
            field=models.JSONField(blank=True, default=dict, editable=False),
        ),
        migrations.AddField(
            model_name="edition",
            name="took_any_letters",
            field=models.BooleanField(default=False, editable=False),
        ),
    ]
