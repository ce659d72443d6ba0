"""Tables in use: who is connected, telling them of changes, and moving for bots."""
