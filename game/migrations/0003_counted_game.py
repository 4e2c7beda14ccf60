from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0002_revision_triggers"),
    ]

    operations = [
        migrations.CreateModel(
            name="CountedGame",
            fields=[
                ("key", models.BigIntegerField(primary_key=True, serialize=False)),
                ("value", models.PositiveSmallIntegerField()),
                ("at", models.DateTimeField(db_index=True)),
            ],
        ),
    ]
