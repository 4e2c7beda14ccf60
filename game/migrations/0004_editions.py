from importlib import import_module

import django.core.validators
import django.db.models.deletion
import django.db.models.manager
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models.functions import Length
from django.utils import timezone

import game.models.editions
import game.models.puzzles

first_triggers = import_module("game.migrations.0002_revision_triggers")


def make_main(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    # The first row of a new table, so its id is 1.
    apps.get_model("game", "Edition").objects.create(slug="main")
    if apps.get_model("game", "Word")._default_manager.exists():
        # Nothing recorded whether today has had a guess, so it must be taken to have had one.
        states = apps.get_model("game", "SiteState")._default_manager
        states.update_or_create(pk=1, defaults={"played": True, "begun_day": timezone.localdate()})


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("game", "0003_counted_game"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        # game.triggers keeps them from here on.
        migrations.RunPython(first_triggers.drop_triggers, first_triggers.create_triggers),
        migrations.CreateModel(
            name="DayOff",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField()),
            ],
            options={
                "verbose_name_plural": "days off",
            },
            managers=[
                ("everywhere", django.db.models.manager.Manager()),
            ],
        ),
        migrations.CreateModel(
            name="Edition",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "slug",
                    models.CharField(
                        error_messages={"unique": "Another edition has this address already."},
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
                ("name", models.CharField(blank=True, max_length=60)),
                (
                    "language",
                    models.CharField(
                        default="en",
                        max_length=8,
                        validators=[game.models.editions.validate_language],
                    ),
                ),
                ("keyboard", models.CharField(blank=True, max_length=80)),
                (
                    "tries",
                    models.PositiveSmallIntegerField(
                        default=6,
                        validators=[
                            django.core.validators.MinValueValidator(
                                3, "A game has 3 to 12 tries."
                            ),
                            django.core.validators.MaxValueValidator(
                                12, "A game has 3 to 12 tries."
                            ),
                        ],
                    ),
                ),
                (
                    "guesses",
                    models.CharField(
                        choices=[("dictionary", "Dictionary words only"), ("any", "Any letters")],
                        default="dictionary",
                        max_length=10,
                    ),
                ),
                (
                    "pool",
                    models.CharField(
                        choices=[
                            ("standard", "The standard targets, and my own"),
                            ("children", "Children's words, and my own"),
                            ("own", "Only my own words"),
                        ],
                        default="standard",
                        max_length=10,
                    ),
                ),
                (
                    "days",
                    models.CharField(
                        default="mon,tue,wed,thu,fri,sat,sun",
                        error_messages={"blank": "Choose at least one playing day."},
                        max_length=27,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A(?:(?:mon|tue|wed|thu|fri|sat|sun)(?:,|\\Z))+\\Z",
                                "Name the playing days from mon, tue, wed, thu, fri, sat, sun.",
                            )
                        ],
                    ),
                ),
                ("closed", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="EditionEdit",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="place",
                        serialize=False,
                        to="admin.logentry",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="WordSet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.BigIntegerField(
                        default=game.models.puzzles.new_public_id, editable=False, unique=True
                    ),
                ),
                ("title", models.CharField(max_length=80)),
                ("expires", models.DateTimeField(editable=False, null=True)),
            ],
            options={
                "verbose_name": "set",
            },
            managers=[
                ("everywhere", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AlterModelManagers(
            name="puzzle",
            managers=[
                ("everywhere", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AlterModelManagers(
            name="refusedguess",
            managers=[
                ("everywhere", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AlterModelManagers(
            name="sitestate",
            managers=[
                ("everywhere", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AlterModelManagers(
            name="tally",
            managers=[
                ("everywhere", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AlterModelManagers(
            name="word",
            managers=[
                ("everywhere", django.db.models.manager.Manager()),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="puzzle",
            name="one_shared_puzzle_a_word",
        ),
        migrations.RemoveConstraint(
            model_name="sitestate",
            name="one_site_state",
        ),
        migrations.RemoveIndex(
            model_name="word",
            name="game_word_length_a9edcb_idx",
        ),
        # PostgreSQL cannot widen a column while another is generated from it.
        migrations.RemoveField(model_name="word", name="length"),
        migrations.AddField(
            model_name="puzzle",
            name="automatic",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="expires",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="max_tries",
            field=models.PositiveSmallIntegerField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="spelling",
            field=models.CharField(blank=True, db_default="", default="", max_length=45),
        ),
        migrations.AddField(
            model_name="sitestate",
            name="begun_day",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="sitestate",
            name="played",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="sitestate",
            name="settled_before",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="word",
            name="chosen",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddField(
            model_name="word",
            name="display",
            field=models.CharField(
                blank=True, db_default="", default="", max_length=45, verbose_name="spelling"
            ),
        ),
        migrations.AddField(
            model_name="word",
            name="homographs",
            field=models.JSONField(blank=True, editable=False, null=True),
        ),
        migrations.AlterField(
            model_name="puzzle",
            name="date",
            field=models.DateField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="refusedguess",
            name="text",
            field=models.CharField(max_length=15, verbose_name="guess"),
        ),
        migrations.AlterField(
            model_name="word",
            name="text",
            field=models.CharField(max_length=15, verbose_name="word"),
        ),
        migrations.AddField(
            model_name="word",
            name="length",
            field=models.GeneratedField(
                db_persist=True,
                expression=Length("text"),
                output_field=models.PositiveSmallIntegerField(),
            ),
        ),
        migrations.RunPython(make_main, migrations.RunPython.noop),
        migrations.AddField(
            model_name="edition",
            name="curators",
            field=models.ManyToManyField(
                blank=True, related_name="editions", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="dayoff",
            name="edition",
            field=models.ForeignKey(
                db_default=1,
                db_index=False,
                default=1,
                editable=False,
                on_delete=django.db.models.deletion.CASCADE,
                to="game.edition",
            ),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="edition",
            field=models.ForeignKey(
                db_default=1,
                db_index=False,
                default=1,
                editable=False,
                on_delete=django.db.models.deletion.CASCADE,
                to="game.edition",
            ),
        ),
        migrations.AddField(
            model_name="refusedguess",
            name="edition",
            field=models.ForeignKey(
                db_default=1,
                db_index=False,
                default=1,
                editable=False,
                on_delete=django.db.models.deletion.CASCADE,
                to="game.edition",
            ),
        ),
        migrations.AddField(
            model_name="word",
            name="edition",
            field=models.ForeignKey(
                db_default=1,
                db_index=False,
                default=1,
                editable=False,
                on_delete=django.db.models.deletion.CASCADE,
                to="game.edition",
            ),
        ),
        migrations.AddIndex(
            model_name="word",
            index=models.Index(
                fields=["edition", "length", "role"], name="game_word_edition_d068b8_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="refusedguess",
            constraint=models.UniqueConstraint(fields=("edition", "text"), name="one_refusal"),
        ),
        migrations.AddConstraint(
            model_name="word",
            constraint=models.UniqueConstraint(fields=("edition", "text"), name="one_word_a_text"),
        ),
        migrations.AddField(
            model_name="editionedit",
            name="edition",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="edits", to="game.edition"
            ),
        ),
        migrations.AddField(
            model_name="wordset",
            name="edition",
            field=models.ForeignKey(
                db_default=1,
                db_index=False,
                default=1,
                editable=False,
                on_delete=django.db.models.deletion.CASCADE,
                to="game.edition",
            ),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="word_set",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="puzzles",
                to="game.wordset",
            ),
        ),
        migrations.AddConstraint(
            model_name="puzzle",
            constraint=models.UniqueConstraint(fields=("edition", "date"), name="one_daily_a_day"),
        ),
        migrations.AddConstraint(
            model_name="puzzle",
            constraint=models.UniqueConstraint(
                condition=models.Q(("max_tries", None), ("shared", True)),
                fields=("answer", "spelling"),
                name="one_shared_puzzle_a_spelling",
            ),
        ),
        migrations.AddConstraint(
            model_name="edition",
            constraint=models.CheckConstraint(
                condition=models.Q(("tries__range", (3, 12))), name="edition_tries"
            ),
        ),
        migrations.AddConstraint(
            model_name="dayoff",
            constraint=models.UniqueConstraint(fields=("edition", "date"), name="one_day_off"),
        ),
        migrations.AddIndex(
            model_name="wordset",
            index=models.Index(fields=["edition"], name="game_wordse_edition_18d871_idx"),
        ),
    ]
