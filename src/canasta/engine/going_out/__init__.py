"""Going out.

A side has `needs`, which are among the `conditions` that may bar a seat; a seat may also come under
`obligations` to go out. The `search` finds a layout of the whole hand, `staging` makes legal moves of it,
and `explaining` says why there is none.
"""
