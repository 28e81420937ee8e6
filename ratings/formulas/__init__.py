"""How results become ratings. There is no database here."""
