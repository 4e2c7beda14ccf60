from django.db import migrations, models

import game.models.editions


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0011_shipped_words"),
    ]

    operations = [
        migrations.AddField(
            model_name="edition",
            name="day_ends",
            field=models.JSONField(blank=True, default=dict, editable=False),
        ),
        migrations.AddField(
            model_name="edition",
            name="time_zone",
            field=models.CharField(
                blank=True, max_length=64, validators=[game.models.editions.validate_time_zone]
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="late",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
