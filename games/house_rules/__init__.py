"""Sets of rules that players edit, save and share."""
