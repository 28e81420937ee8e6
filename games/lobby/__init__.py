"""Getting into a game: open tables, invitations and the ranked queues."""
