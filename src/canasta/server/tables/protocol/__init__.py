"""What a table's routes and socket take and send."""
