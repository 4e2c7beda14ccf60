import django.core.validators
import django.db.models.functions.text
from django.db import migrations, models

import game.models.editions


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0021_lessons"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="refusedguess",
            options={"verbose_name": "refused guess", "verbose_name_plural": "refused guesses"},
        ),
        migrations.AlterModelOptions(
            name="target",
            options={"verbose_name": "answer", "verbose_name_plural": "answers"},
        ),
        migrations.AlterModelOptions(
            name="word",
            options={"verbose_name": "word", "verbose_name_plural": "words"},
        ),
        migrations.AlterField(
            model_name="edition",
            name="challenges",
            field=models.BooleanField(db_default=True, default=True, verbose_name="challenges"),
        ),
        migrations.AlterField(
            model_name="edition",
            name="closed",
            field=models.BooleanField(default=False, verbose_name="closed"),
        ),
        migrations.AlterField(
            model_name="edition",
            name="days",
            field=models.CharField(
                default="mon,tue,wed,thu,fri,sat,sun",
                error_messages={"blank": "Choose at least one playing day."},
                max_length=27,
                validators=[
                    django.core.validators.RegexValidator(
                        "\\A(?:(?:mon|tue|wed|thu|fri|sat|sun)(?:,|\\Z))+\\Z",
                        "Name the playing days from mon, tue, wed, thu, fri, sat, sun.",
                    )
                ],
                verbose_name="playing days",
            ),
        ),
        migrations.AlterField(
            model_name="edition",
            name="guesses",
            field=models.CharField(
                choices=[("dictionary", "Dictionary words only"), ("any", "Any letters")],
                default="dictionary",
                max_length=10,
                verbose_name="accepted guesses",
            ),
        ),
        migrations.AlterField(
            model_name="edition",
            name="keyboard",
            field=models.CharField(blank=True, max_length=80, verbose_name="keyboard"),
        ),
        migrations.AlterField(
            model_name="edition",
            name="kind",
            field=models.CharField(
                choices=[("class", "A class"), ("team", "A team"), ("public", "The public")],
                db_default="public",
                default="public",
                max_length=6,
                verbose_name="who it is for",
            ),
        ),
        migrations.AlterField(
            model_name="edition",
            name="language",
            field=models.CharField(
                default="en",
                max_length=8,
                validators=[game.models.editions.validate_language],
                verbose_name="language",
            ),
        ),
        migrations.AlterField(
            model_name="edition",
            name="members_only",
            field=models.BooleanField(default=False, verbose_name="personal links"),
        ),
        migrations.AlterField(
            model_name="edition",
            name="name",
            field=models.CharField(blank=True, max_length=60, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="edition",
            name="pool",
            field=models.CharField(
                choices=[
                    ("standard", "The standard words, and my own"),
                    ("children", "Children's words, and my own"),
                    ("own", "Only my own words"),
                ],
                default="standard",
                max_length=10,
                verbose_name="words to draw on",
            ),
        ),
        migrations.AlterField(
            model_name="edition",
            name="slug",
            field=models.CharField(
                error_messages={"unique": "Another game has this address already."},
                max_length=40,
                unique=True,
                validators=[
                    django.core.validators.RegexValidator(
                        "\\A[a-z0-9]+(?:-[a-z0-9]+)*\\Z",
                        "An address has small letters a to z, digits and single hyphens, as in year-3.",
                    )
                ],
                verbose_name="address",
            ),
        ),
        migrations.AlterField(
            model_name="edition",
            name="time_zone",
            field=models.CharField(
                blank=True,
                max_length=64,
                validators=[game.models.editions.validate_time_zone],
                verbose_name="time zone",
            ),
        ),
        migrations.AlterField(
            model_name="edition",
            name="tries",
            field=models.PositiveSmallIntegerField(
                default=6,
                validators=[
                    django.core.validators.MinValueValidator(3, "A game has 3 to 12 tries."),
                    django.core.validators.MaxValueValidator(12, "A game has 3 to 12 tries."),
                ],
                verbose_name="tries",
            ),
        ),
        migrations.AlterField(
            model_name="word",
            name="definition",
            field=models.TextField(
                blank=True, help_text="Shown to players after the game.", verbose_name="meaning"
            ),
        ),
        migrations.AlterField(
            model_name="word",
            name="difficulty",
            field=models.FloatField(
                blank=True,
                help_text="The guesses that a typical player needs, from 1 to 7. Players see it as par.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(7),
                ],
                verbose_name="difficulty",
            ),
        ),
        migrations.AlterField(
            model_name="word",
            name="familiarity",
            field=models.PositiveSmallIntegerField(
                default=50,
                help_text="From 10 for the commonest words to 95 for the rarest.",
                validators=[
                    django.core.validators.MinValueValidator(10),
                    django.core.validators.MaxValueValidator(95),
                ],
                verbose_name="familiarity",
            ),
        ),
        migrations.AlterField(
            model_name="word",
            name="length",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.text.Length("text"),
                output_field=models.PositiveSmallIntegerField(),
                verbose_name="length",
            ),
        ),
        migrations.AlterField(
            model_name="word",
            name="role",
            field=models.CharField(
                choices=[("target", "Answer"), ("guess", "Guess only"), ("blocked", "Blocked")],
                default="target",
                max_length=7,
                verbose_name="role",
            ),
        ),
    ]
