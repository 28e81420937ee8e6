from accounts.personal_data import Export, PersonalRows
from games.lobby.models import Ticket

ROWS = (PersonalRows(Ticket, "player", Export("queues", "pool joined_at")),)
