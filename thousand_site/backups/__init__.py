"""A whole site as one file, which either database can write and either can read. Neither's own tools can."""
