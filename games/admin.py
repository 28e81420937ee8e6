"""Django looks for an app's admin pages here."""

import games.competitions.clubs.moderation
import games.competitions.tournaments.admin
import games.people.moderation.admin  # noqa: F401
