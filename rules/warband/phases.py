"""When a warband may trade (hire, buy and sell), and when the rest of the market is open too."""

from rules.changes.market import Tallied
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.running.sequence import RuleSequence


def why_no_trade(roster: Roster) -> str:
    return {
        "battle": f"{roster.name} must finish its battle and the aftermath first.",
        "ready": f"{roster.name} has left the market. It opens again after the next battle.",
        "retired": f"{roster.name} has left the campaign.",
    }.get(roster.phase, "")


def require_trade(sequence: RuleSequence) -> None:
    """A warband trades before its first battle, and after each aftermath."""
    require_active(sequence)
    if why := why_no_trade(sequence.roster):
        sequence.forbid(why)


def require_active(sequence: RuleSequence) -> None:
    if sequence.roster.phase == "retired":
        raise Refusal(why_no_trade(sequence.roster))


def why_shut(roster: Roster) -> str:
    """Founding allows hiring and buying, but none of what follows a battle."""
    if roster.phase == "founding":
        return f"The market opens once {roster.name} has fought a battle."
    return why_no_trade(roster)


def require_open_market(sequence: RuleSequence) -> None:
    require_active(sequence)
    if why := why_shut(sequence.roster):
        sequence.forbid(why)


def note_newcomer(sequence: RuleSequence, warrior_id: str) -> None:
    """Searching comes before hiring, so one who is hired in a market cannot search in it."""
    if sequence.roster.phase == "market":
        sequence.apply(Tallied(name="newly-hired", about=warrior_id))
