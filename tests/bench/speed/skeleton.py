"""The least that a move can be on this stack: lock a row, insert one, update one, tell three sockets.

It has the site's server, settings, threads and broadcasts, and none of its sessions, rules or clocks.
"""

import gc
import json
import sys

import django

django.setup()

from django.db import connection, models, transaction

from games.realtime import pubsub
from games.realtime.database_threads import in_moves_lane
from games.realtime.group_socket import GroupSocket
from thousand_site.cli import GC_THRESHOLD
from thousand_site.runtime.server import Server

TABLES = 100


class Row(models.Model):  # noqa: DJ008
    version = models.IntegerField(default=0)

    class Meta:
        app_label = "skeleton"


class Entry(models.Model):  # noqa: DJ008
    row = models.ForeignKey(Row, models.CASCADE)
    text = models.CharField(max_length=24)

    class Meta:
        app_label = "skeleton"


def move(number, text):
    with transaction.atomic():
        row = Row.objects.select_for_update().get(pk=number)
        Entry.objects.create(row=row, text=text)
        row.version += 1
        row.save(update_fields=["version"])
    pubsub.send(f"skeleton.{number}", {"type": "moved", "version": row.version})


class Skeleton(GroupSocket):
    async def connect(self):
        self.number = int(self.scope["path"].split("/")[3])
        await self.accept()
        await self.join(f"skeleton.{self.number}")
        await self.moved({"version": 0})

    async def receive(self, text_data=None, bytes_data=None):
        await in_moves_lane(move, self.number, json.loads(text_data)["action"])

    async def moved(self, event):
        state = {"type": "state", "version": event["version"], "view": {"legal": ["pass"]}}
        await self.send(json.dumps(state))


if __name__ == "__main__":
    with connection.schema_editor() as editor:
        editor.create_model(Row)
        editor.create_model(Entry)
    Row.objects.bulk_create(Row(pk=number) for number in range(TABLES))
    connection.close()
    gc.set_threshold(GC_THRESHOLD)
    Server(Skeleton.as_asgi(), endpoints=[f"tcp:port={sys.argv[1]}:interface=127.0.0.1"]).run()
