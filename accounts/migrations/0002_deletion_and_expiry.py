from django.db import migrations, models
from django.utils import timezone


def count_as_visited(apps, schema_editor):  # type: ignore[no-untyped-def]
    """Nobody knows when these guests last came, so their time starts now."""
    now = timezone.now()
    apps.get_model("accounts", "User").objects.filter(is_guest=True).update(visited_at=now, review_at=now)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="is_deleted",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="user",
            name="review_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="user",
            name="visited_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddIndex(
            model_name="user",
            index=models.Index(
                condition=models.Q(("review_at__isnull", False)), fields=["review_at"], name="user_review"
            ),
        ),
        migrations.RunPython(count_as_visited, migrations.RunPython.noop),
    ]
