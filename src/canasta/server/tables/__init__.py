"""Tables, and what their members can do to them. Only `live`, the routes and the store do any I/O."""
