"""Add what one word store and puzzles' kinds need. The next three migrations move the data."""

import django.db.models.deletion
from django.db import migrations, models

KINDS = [
    ("daily", "Daily"),
    ("shared", "Shared"),
    ("link", "Link"),
    ("set", "Set"),
    ("preview", "Preview"),
]


class Migration(migrations.Migration):
    dependencies = [("game", "0007_former_rules")]

    operations = [
        *(
            migrations.AlterModelManagers(name, [])
            for name in [
                "dayoff",
                "member",
                "puzzle",
                "refusedguess",
                "sitestate",
                "tally",
                "target",
                "word",
                "wordset",
            ]
        ),
        migrations.RenameModel("SiteState", "EditionState"),
        migrations.RenameField("editionstate", "settled_before", "recorded_before"),
        migrations.RemoveField("editionstate", "fixtures_digest"),
        migrations.CreateModel(
            name="Bank",
            fields=[
                ("language", models.CharField(max_length=8, primary_key=True, serialize=False)),
                ("digest", models.CharField(max_length=64)),
            ],
        ),
        *(
            migrations.AlterField(
                name,
                "edition",
                models.ForeignKey(
                    db_index=False,
                    editable=False,
                    null=name == "word",
                    on_delete=django.db.models.deletion.CASCADE,
                    to="game.edition",
                ),
            )
            for name in ["dayoff", "puzzle", "refusedguess", "word", "wordset"]
        ),
        migrations.AddField(
            "word", "language", models.CharField(default="en", editable=False, max_length=8)
        ),
        migrations.AddField(
            "word",
            "for_children",
            models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddConstraint(
            "word",
            models.UniqueConstraint(
                condition=models.Q(edition=None),
                fields=("language", "text"),
                name="one_shipped_word",
            ),
        ),
        migrations.RemoveConstraint("puzzle", "one_shared_puzzle_a_spelling"),
        migrations.RemoveConstraint("puzzle", "shared_puzzle_has_no_date"),
        migrations.RenameField("puzzle", "spelling", "display"),
        migrations.RenameField("puzzle", "answer", "word"),
        migrations.AddField(
            "puzzle", "answer", models.CharField(default="", max_length=15), preserve_default=False
        ),
        migrations.AddField(
            "puzzle",
            "kind",
            models.CharField(choices=KINDS, default="", editable=False, max_length=10),
            preserve_default=False,
        ),
    ]
