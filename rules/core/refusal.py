"""What a player can run into. A programming mistake raises an ordinary exception instead."""


class Refusal(Exception):
    """The message says who, what is wrong and what to do."""


class BrokenLimit(Refusal):
    """A rule of the game forbids this, and an arbiter may waive it."""


class Conflict(Refusal):
    """A change does not fit the roster it is applied to."""


class Stale(Refusal):
    """What the person was shown has changed since, so they must look again before acting."""
