"""Django looks for an app's admin pages here."""

import games.people.admin  # noqa: F401
