"""Django looks for an app's models here; each lives with its feature."""

from games.lobby.models import Ticket
from games.review.models import Analysis, Upload
from games.table.models import Move, Seat, SheetLine, Table, Uptime

__all__ = ["Analysis", "Move", "Seat", "SheetLine", "Table", "Ticket", "Upload", "Uptime"]
