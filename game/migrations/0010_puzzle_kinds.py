from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0009_puzzle_answers"),
    ]

    operations = [
        migrations.RemoveIndex("word", "game_word_edition_d068b8_idx"),
        migrations.AddIndex(
            "word",
            models.Index(
                fields=["language", "text", "edition", "role", "length"], name="words_in_order"
            ),
        ),
        migrations.AddIndex(
            "word",
            models.Index(fields=["edition", "language", "length", "role"], name="words_by_length"),
        ),
        migrations.RemoveField(
            model_name="puzzle",
            name="shared",
        ),
        migrations.RemoveField(
            model_name="puzzle",
            name="word",
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(
                fields=["edition", "answer", "date"], name="game_puzzle_edition_7cb9e3_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="puzzle",
            constraint=models.UniqueConstraint(
                condition=models.Q(("kind", "shared"), ("max_tries", None)),
                fields=("edition", "answer", "display"),
                name="one_shared_puzzle_a_spelling",
            ),
        ),
        migrations.AddConstraint(
            model_name="puzzle",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("date__isnull", False), ("kind", "daily")),
                    models.Q(models.Q(("kind", "daily"), _negated=True), ("date__isnull", True)),
                    _connector="OR",
                ),
                name="only_a_daily_has_a_date",
            ),
        ),
    ]
