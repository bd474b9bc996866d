from collections.abc import Iterable

from rules.core.roster import Roster
from rules.core.values import Variant


class Change(Variant):
    """It carries the names it mentions, so its sentence needs no roster."""

    def apply(self, roster: Roster) -> Roster:
        """Raises `Conflict` where it does not fit."""
        raise NotImplementedError

    def waived(self, roster: Roster) -> "Change | None":
        """The nearest change that does fit, for an arbiter who keeps it despite a conflict."""
        return None

    def sentence(self) -> str:
        """Empty for book-keeping that a player need not read."""
        raise NotImplementedError


def apply_all(roster: Roster, changes: Iterable[Change]) -> Roster:
    for change in changes:
        roster = change.apply(roster)
    return roster


def sentences(changes: Iterable[Change]) -> list[str]:
    return [sentence for change in changes if (sentence := change.sentence())]


def because(text: str, why: str) -> str:
    return f"{text} ({why})." if why else f"{text}."
