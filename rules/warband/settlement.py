"""Who may go about the settlement, and how its people take to a scarred face."""

from rules.changes.market import Tallied
from rules.core.roster import Roster, Tally, Warrior
from rules.perks.injuries import SettlementRoll
from rules.running.sequence import RuleSequence

_WORDS = {"turned_away": "is turned away at the gate", "charged_half": "is charged half price"}


def why_absent(warrior: Warrior) -> str:
    if warrior.captor:
        return f"{warrior.name} is a captive of {warrior.captor.name}."
    return f"{warrior.name} is laid up and can do nothing." if warrior.laid_up else ""


def why_turned_away(roster: Roster, warrior: Warrior) -> str:
    if roster.tally("turned-away", warrior.id):
        return f"{warrior.name} was turned away at the gate for his scars."
    return ""


def let_in(sequence: RuleSequence, warrior_id: str) -> bool:
    """Rolls at the gate the first time that he tries it in a post-battle sequence."""
    return not _rolled(sequence, warrior_id, "turned_away")


def charged_half(sequence: RuleSequence, warrior_id: str) -> bool:
    perks = sequence.subject(warrior_id).perks(SettlementRoll)
    return (
        any(held.perk.outcome == "charged_half" for held in perks)
        and let_in(sequence, warrior_id)
        and _rolled(sequence, warrior_id, "charged_half")
    )


def _rolled(sequence: RuleSequence, warrior_id: str, outcome: str) -> bool:
    subject = sequence.subject(warrior_id)
    tally: Tally = "turned-away" if outcome == "turned_away" else "charged-half"
    held = next((f for f in subject.perks(SettlementRoll) if f.perk.outcome == outcome), None)
    if held and not sequence.roster.tallied(tally, warrior_id):
        name, key = subject.warrior.name, f"{tally}/{warrior_id}"
        rule = f"On a {held.perk.roll} he {_WORDS[outcome]}."
        happens = sequence.roll(key, "D6", held.name, about=name, help=rule) == held.perk.roll
        text = f"{name} {_WORDS[outcome]} ({held.name})." if happens else ""
        sequence.explain(key, outcome=text or "No effect.")
        sequence.apply(Tallied(name=tally, about=warrior_id, by=int(happens), text=text))
    return bool(sequence.roster.tally(tally, warrior_id))
