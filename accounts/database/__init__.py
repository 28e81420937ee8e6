"""What every app needs of the database beyond the ORM."""
