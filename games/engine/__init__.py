"""The rules of Thousand as values: no Django, no clock, no I/O."""
