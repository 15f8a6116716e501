"""What a server adds to rooms: a database, side processes, expiry and a health check."""
