"""What differs on the site that browser tests visit: each test has its own cards, and passwords are cheap."""
