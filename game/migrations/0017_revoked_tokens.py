"""Remember why a member's token stopped working."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0016_owners"),
    ]

    operations = [
        migrations.CreateModel(
            name="RevokedToken",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                (
                    "reason",
                    models.CharField(
                        choices=[("turned_away", "Turned Away"), ("removed", "Removed")],
                        max_length=11,
                    ),
                ),
                (
                    "edition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="game.edition",
                    ),
                ),
            ],
        ),
    ]
