"""What happens to a request before it reaches a view."""
