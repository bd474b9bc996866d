"""What must follow a rule's effects in the market: a new leader, and any advances."""

from rules.changes.growth import XpChanged
from rules.changes.warriors import Promoted
from rules.growth.advances import take_advances
from rules.running.sequence import RuleSequence
from rules.warband.succession import succeed


def after_option(sequence: RuleSequence, *, led: bool) -> None:
    """An aftermath that is still to come rolls any advance itself."""
    if led:
        succeed(sequence)
    own = (change for warband, change in sequence.changes if warband == sequence.roster.id)
    if sequence.roster.phase not in ("battle", "retired") and any(
        isinstance(change, XpChanged | Promoted) for change in own
    ):
        take_advances(sequence)
