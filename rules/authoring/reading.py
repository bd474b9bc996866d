"""Reads any rule, or part of one, back in plain words."""

from dataclasses import dataclass
from typing import Any

from rules.authoring.parts import nameable, values_in
from rules.authoring.slots import Slot, is_union, slots, title_of
from rules.core.ruleset import Rule, Rules
from rules.core.tables import Band, Row
from rules.core.traits import Effect, Guard, guard_words
from rules.core.values import STATS, Frozen
from rules.core.words import capital, listed, spaced


@dataclass(frozen=True)
class Reader:
    """Names things as these rules, and this rule's own parts, call them."""

    rules: Rules
    rule: Rule | None = None

    def one(self, owner: Frozen, slot: Slot, value: Any) -> str:
        match slot.shape:
            case "flag":
                return "yes" if value else "no"
            case "choice":
                return slot.choices[value]
            case "ref" | "own":
                names = nameable(slot, self.rules, self.rule, getattr(owner, "table", ""))
                return names.get(value) or capital(spaced(value))
            case "word":
                return spaced(value)
            case "stats":
                return ", ".join(f"{stat}\xa0{value[stat]}" for stat in STATS if stat in value)
            case "part":
                return self.line(value).removesuffix(".")
        return str(value)

    def field(self, owner: Frozen, slot: Slot) -> str:
        words = [self.one(owner, slot, value) for value in values_in(owner, slot)]
        return "; ".join(words) if slot.shape == "part" else listed(words)

    def sentence(self, value: Any) -> str:
        """What an effect, perk, trigger or guard says. Empty for any other part."""
        if isinstance(value, Guard):
            words = guard_words((value,), self.rules)
        elif hasattr(value, "clause"):
            words = value.clause(self.rules)
        elif hasattr(value, "words"):
            words = value.words(self.rules)
        else:
            words = value.phrase() if hasattr(value, "phrase") else ""
        if not words and isinstance(value, Effect):
            words = "nothing happens"
        words = self.rules.treasure.reworded(words)
        return f"{capital(words).removesuffix('.')}." if words else ""

    def naming_slot(self, value: Frozen) -> Slot | None:
        """The field that says which one this is: its name, or else the first thing it names."""
        fields = slots(type(value))
        own = [fields[name] for name in ("name", "label") if name in fields]
        named = [s for s in fields.values() if s.shape in ("ref", "own") and s.required]
        return next((slot for slot in (*own, *named) if values_in(value, slot)), None)

    def heading(self, value: Frozen) -> str:
        if slot := self.naming_slot(value):
            return self.field(value, slot)
        return f"On {value.span}" if isinstance(value, Band) else title_of(type(value))

    def shown_slots(self, value: Frozen) -> list[Slot]:
        """The fields that say something beyond the part's heading and description."""
        told = {"text", "low", "high"} if isinstance(value, Band) else {"text"}
        if not getattr(value, "spell_list", ""):
            told.add("starting_spells")
        naming = self.naming_slot(value)
        return [
            slot
            for slot in slots(type(value)).values()
            if slot.shape != "id" and slot.name not in told and slot is not naming
            if values_in(value, slot) not in ((), ({},))
            if getattr(value, slot.name) != slot.default or slot.shape in ("throw", "amount")
            or (slot.shape == "number" and slot.default)
        ]  # fmt: skip

    def details(self, value: Frozen, *, omit: tuple[str, ...] = (), brief: bool = False) -> str:
        """Everything but its heading and description. In `brief`, named parts are only named."""
        facts = []
        for slot in self.shown_slots(value):
            if slot.name in omit or (brief and slot.name == "aliases"):
                continue
            words = self.field(value, slot)
            if brief and slot.shape == "part" and not is_union(slot.model):
                parts = values_in(value, slot)
                words = listed(map(self.heading, parts)) if self.naming_slot(parts[0]) else words
            if slot.shape == "flag" and getattr(value, slot.name):
                facts.append(slot.label)
            elif slot.name == "cost":
                facts.append(f"{words} gc")
            elif slot.shape == "stats" or slot.name in ("effects", "perks", "triggers", "when"):
                facts.append(words)
            else:
                facts.append(f"{slot.label}: {words}")
        return " ".join(f"{fact.removesuffix('.')}." for fact in facts)

    def line(self, value: Frozen) -> str:
        if sentence := self.sentence(value):
            return sentence
        details = f"{getattr(value, 'text', '')} {self.details(value)}".strip()
        span = f"{value.span} " if isinstance(value, Row) else ""
        return f"{span}{self.heading(value)} ({details.removesuffix('.')})".removesuffix(" ()")
