"""Looking back and learning: the viewer, uploads, analysis, hints, and playing a deal again."""
