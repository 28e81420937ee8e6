"""One process or many: the server, the embedded worker, the data folder."""
