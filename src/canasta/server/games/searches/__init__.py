"""What is worked out for a player who asks: where cards could go, and why something cannot be done."""
