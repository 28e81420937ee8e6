"""What all of the site's sockets share."""
