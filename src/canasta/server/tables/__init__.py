"""Tables, and what their members can do to them. No I/O: a room saves the result, then tells it."""
