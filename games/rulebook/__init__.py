"""The page that explains the rules, and what the presets are called."""
