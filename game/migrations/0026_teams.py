import django.db.models.deletion
from django.db import migrations, models

import game.models.editions


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0025_races"),
    ]

    operations = [
        migrations.AddField(
            model_name="edition",
            name="team_clocks",
            field=models.JSONField(blank=True, default=list, editable=False),
        ),
        migrations.AddField(
            model_name="member",
            name="day_ends",
            field=models.JSONField(blank=True, default=dict, editable=False),
        ),
        migrations.CreateModel(
            name="Team",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("likeness", models.CharField(editable=False, max_length=64)),
                (
                    "time_zone",
                    models.CharField(
                        blank=True,
                        max_length=64,
                        validators=[game.models.editions.validate_time_zone],
                    ),
                ),
                ("day_ends", models.JSONField(blank=True, default=dict, editable=False)),
                (
                    "edition",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="teams",
                        to="game.edition",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="member",
            name="team",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="members",
                to="game.team",
            ),
        ),
        migrations.AddConstraint(
            model_name="team",
            constraint=models.UniqueConstraint(
                fields=("edition", "likeness"), name="one_team_a_name"
            ),
        ),
    ]
