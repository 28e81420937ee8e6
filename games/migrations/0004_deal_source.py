import json
from typing import Any

from django.db import migrations, models


def name_the_sources(apps: Any, schema_editor: Any) -> None:
    tables = apps.get_model("games", "Table").objects.exclude(set_deal="")
    for pk, record in tables.values_list("pk", "set_deal").iterator():
        scripted = json.loads(record)["deals"][0]["actions"]
        tables.filter(pk=pk).update(deal_source="lesson" if scripted else "set_deal")


class Migration(migrations.Migration):
    dependencies = [("games", "0003_index_unplaced_seats")]

    operations = [
        migrations.AddField(
            "table", "deal_source", models.CharField(db_default="shuffle", default="shuffle", max_length=16)
        ),
        migrations.RunPython(name_the_sources, migrations.RunPython.noop),
    ]
