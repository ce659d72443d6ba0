"""Going out: what a side needs, what may bar it, the search for a way out, and why there is none."""
