from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("game", "0027_chat_hours")]

    operations = [
        migrations.AlterField(
            model_name="edition",
            name="kind",
            field=models.CharField(
                choices=[
                    ("class", "A class"),
                    ("team", "An office or club"),
                    ("public", "The public"),
                ],
                db_default="public",
                default="public",
                max_length=6,
                verbose_name="who it is for",
            ),
        ),
    ]
