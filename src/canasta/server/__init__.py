"""Tables, their storage, and the routes and WebSocket that reach them."""
