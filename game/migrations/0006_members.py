import django.db.models.deletion
import django.db.models.manager
from django.db import migrations, models

import game.clock


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0005_publishing"),
    ]

    operations = [
        migrations.CreateModel(
            name="Chat",
            fields=[
                (
                    "edition",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="game.edition",
                    ),
                ),
                ("address", models.TextField()),
                ("failure", models.TextField(blank=True)),
                ("failed", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Joining",
            fields=[
                (
                    "edition",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="game.edition",
                    ),
                ),
                ("code", models.CharField(editable=False, max_length=40)),
            ],
        ),
        migrations.AddField(
            model_name="edition",
            name="contact",
            field=models.CharField(blank=True, max_length=100, verbose_name="whom to ask"),
        ),
        migrations.AddField(
            model_name="edition",
            name="hide_table",
            field=models.BooleanField(default=False, verbose_name="hide the table"),
        ),
        migrations.AddField(
            model_name="edition",
            name="members_only",
            field=models.BooleanField(default=False, verbose_name="members only"),
        ),
        migrations.AddField(
            model_name="edition",
            name="opens_at",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="edition",
            name="void_day",
            field=models.DateField(editable=False, null=True),
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("likeness", models.CharField(editable=False, max_length=64)),
                ("token", models.CharField(editable=False, max_length=40, unique=True)),
                ("approved", models.BooleanField(default=True)),
                ("joined", models.DateTimeField(default=game.clock.now, editable=False)),
                (
                    "edition",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="game.edition",
                    ),
                ),
            ],
            managers=[
                ("everywhere", django.db.models.manager.Manager()),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("guesses", models.JSONField(default=list)),
                ("hints", models.JSONField(default=list)),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                ("hints_taken", models.PositiveSmallIntegerField(default=0)),
                ("won", models.BooleanField(null=True)),
                ("points", models.PositiveSmallIntegerField(default=0)),
                ("began", models.DateTimeField()),
                ("finished", models.DateTimeField(null=True)),
                (
                    "puzzle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="game.puzzle",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="game.member",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("month", models.DateField()),
                ("points", models.PositiveSmallIntegerField(default=0)),
                ("played", models.PositiveSmallIntegerField(default=0)),
                ("won", models.PositiveSmallIntegerField(default=0)),
                (
                    "member",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="standings",
                        to="game.member",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Announcement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField()),
                ("claimed", models.DateTimeField()),
                ("posted", models.DateTimeField(null=True)),
                (
                    "edition",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="game.edition",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("edition", "date"), name="one_announcement_a_day"
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(
                fields=("edition", "likeness"), name="one_member_a_name"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(fields=("member", "puzzle"), name="one_attempt"),
        ),
        migrations.AddConstraint(
            model_name="standing",
            constraint=models.UniqueConstraint(
                fields=("member", "month"), name="one_standing_a_month"
            ),
        ),
    ]
