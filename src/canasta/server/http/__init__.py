"""The web application, which puts the other parts on a port."""
