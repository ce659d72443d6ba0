"""A fast model of a round, compiled by numba, for playing many futures out.

It knows cards only by kind, and its players are a lighter `normal`. It is only a model: the engine judges
every real move. docs/bots.md lists what it simplifies.
"""
