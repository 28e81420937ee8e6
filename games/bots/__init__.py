"""Players that are programs: a seat's view in, a legal action out, the same one every time."""
