"""Django looks for an app's models here; each lives with its feature."""

from games.lobby.models import Ticket
from games.table.models import Move, Seat, SheetLine, Table, Uptime

__all__ = ["Move", "Seat", "SheetLine", "Table", "Ticket", "Uptime"]
