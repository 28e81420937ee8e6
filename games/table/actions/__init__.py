"""What a seated player can do at a table, each inside a change."""
