"""Looking ahead within a turn: how a hand can be laid down.

There are too many moves to list. But suits never matter to a meld of a rank, so the search is over counts:
each rank has a few `ways` to be laid, and ranks affect each other only through the wilds used, the cards
kept and the canastas made (`layouts`). `runs` first chooses the cards for sequences. What is found for
`openings` and for `going_out` is checked by the judge's own functions.
"""
