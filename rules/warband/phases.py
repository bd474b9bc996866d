"""When a warband may hire and trade."""

from rules.refusal import Refusal
from rules.roster import Roster
from rules.sequence import Sequence


def why_market_is_shut(roster: Roster) -> str:
    return {
        "battle": f"{roster.name} must finish its battle and the aftermath first.",
        "ready": f"{roster.name} has left the market. It opens again after the next battle.",
        "retired": f"{roster.name} has left the campaign.",
    }.get(roster.phase, "")


def require_market(sequence: Sequence) -> None:
    """The market is open before the first battle, and after each aftermath."""
    require_active(sequence)
    if why := why_market_is_shut(sequence.roster):
        sequence.forbid(why)


def require_active(sequence: Sequence) -> None:
    if sequence.roster.phase == "retired":
        raise Refusal(why_market_is_shut(sequence.roster))
