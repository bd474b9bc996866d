from enum import Enum, auto

# Where the gateway leaves its reason in `request.META`, for the middleware that words it.
REASON = "mordheim.turned_away"


class TurnedAway(Enum):
    """Why a request must not reach its view."""

    CUT_OFF = auto()
    TOO_SLOW = auto()
    TOO_LARGE = auto()
    NO_DISK = auto()
    BUSY = auto()
