import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0023_saves"),
    ]

    operations = [
        migrations.AddField(
            model_name="puzzle",
            name="headline",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="story_url",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.CreateModel(
            name="EventTally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField()),
                (
                    "event",
                    models.PositiveSmallIntegerField(
                        choices=[(0, "Open"), (1, "Share"), (2, "Story")]
                    ),
                ),
                ("count", models.PositiveBigIntegerField(default=0)),
                (
                    "edition",
                    models.ForeignKey(
                        db_index=False,
                        editable=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="game.edition",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "event tallies",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("edition", "date", "event"), name="one_event_tally"
                    )
                ],
            },
        ),
    ]
