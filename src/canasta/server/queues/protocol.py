"""What the asker of slow work hears meanwhile."""

from canasta.server.wire import Sent


class Progress(Sent):
    place: int  # in the queue: 1 is next, and 0 is under way
    percent: int  # of a review that is under way
