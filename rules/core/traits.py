"""The vocabulary that rules are written in.

An effect acts once. A perk holds for as long as its bearer has it. A guard says when either
applies. A trait is a named bundle of them: a skill, an item, an injury or a special rule.

A roster holds traits, and a `Subject` or `Scope` holds a roster, so those two types lie above this
module: each guard and effect names them in its own signature.
"""

import re
from typing import Any, ClassVar, Literal, cast

from pydantic import Field

from rules.core.ruleset import Rules
from rules.core.values import STAT_NAMES, Frozen, Mark, Name, Ref, Stat, Text, Variant
from rules.core.words import capital, listed


class Worded:
    """Reads itself back in plain words. `title` is its name in the editor's menus."""

    title: ClassVar[str]
    # Formatted with the fields, rules given by name. Override `words` where that is not enough.
    says: ClassVar[str]

    def words(self, rules: Rules) -> str:
        return self.says.format_map(_FieldWords(self, rules))


class _FieldWords:
    def __init__(self, value: Worded, rules: Rules) -> None:
        self.value, self.rules = value, rules

    def __getitem__(self, name: str) -> object:
        value = getattr(self.value, name)
        ref = _ref_of(type(self.value), name)
        if isinstance(value, tuple):
            return listed((self._one(element, ref) for element in value), "or")
        return self._one(value, ref) if isinstance(value, str) else value

    def _one(self, value: str, ref: Ref | None) -> str:
        if ref:
            return self.rules.name_of(ref.kind, value)
        if value in STAT_NAMES:
            return STAT_NAMES[cast(Stat, value)]
        return re.sub("(?<=[a-z])[_-]", " ", value)


def _ref_of(model: Any, name: str) -> Ref | None:
    """The kind of rule that a field, or each value of a tuple field, names."""
    field = model.model_fields[name]
    inner = getattr(next(iter(getattr(field.annotation, "__args__", ())), None), "__metadata__", ())
    return next((mark for mark in (*field.metadata, *inner) if isinstance(mark, Ref)), None)


class Guard(Variant, Worded):
    negate: bool = Field(False, title="The opposite")

    def test(self, subject: Any) -> bool:
        raise NotImplementedError


Guards = tuple[Guard, ...]


def all_hold(guards: Guards, subject: Any) -> bool:
    return all(guard.test(subject) != guard.negate for guard in guards)


def guard_words(guards: Guards, rules: Rules) -> str:
    """For example "if he is a hero and unless it is the first time"."""
    words = (f"{'unless' if guard.negate else 'if'} {guard.words(rules)}" for guard in guards)
    return rules.treasure.reworded(listed(words))


class Guarded(Frozen, Worded):
    when: Guards = Field((), title="Only when")

    def clause(self, rules: Rules) -> str:
        words = rules.treasure.reworded(self.words(rules))
        return f"{guard_words(self.when, rules)}, {words}" if self.when else words


class Effect(Variant, Guarded):
    # It happens to one warrior, not to the warband.
    personal: ClassVar[bool] = False

    def run(self, scope: Any) -> None:
        raise NotImplementedError


class Perk(Variant, Guarded):
    pass


Effects = tuple[Effect, ...]


def clauses(effects: Effects | tuple[Perk, ...], rules: Rules) -> str:
    return "; ".join(effect.clause(rules) for effect in effects) or "nothing happens"


def sentence(effects: Effects | tuple[Perk, ...], rules: Rules) -> str:
    return f"{capital(clauses(effects, rules))}."


Moment = Literal[
    "founding", "hired", "promoted", "takes_command", "before_battle", "captured", "dying",
    "after_injuries", "after_exploration", "market_opens", "studied", "learnt", "released",
    "lost_to_captors", "searching", "leaving", "chapter_ends",
    "watered", "thirsty", "finding",
]  # fmt: skip
MOMENT_WORDS: dict[Moment, str] = {
    "founding": "when the warband is founded",
    "hired": "when he is hired",
    "promoted": "when he becomes a hero",
    "takes_command": "when he succeeds the leader",
    "before_battle": "before each battle",
    "captured": "when he is captured",
    "released": "when his captivity ends, however it does",
    "lost_to_captors": "when his captors kill, sell or enlist him",
    "dying": "when he dies",
    "leaving": "when a rule takes him from the warband alive",
    "after_injuries": "after each battle's injuries",
    "after_exploration": "after each exploration",
    "market_opens": "when the market opens",
    "searching": "when he sets out to find a rare item",
    "finding": "when he finds a rare item",
    "watered": "when he drinks before a battle",
    "thirsty": "when he goes without water before a battle",
    "studied": "before it is studied",
    "learnt": "when he learns this skill",
    "chapter_ends": "at the end of each chapter",
}


class Trigger(Frozen):
    """Effects that wait for a moment in the campaign sequence."""

    at: Moment = Field(title="When")
    effects: Effects = ()

    def clause(self, rules: Rules) -> str:
        return f"{MOMENT_WORDS[self.at]}, {clauses(self.effects, rules)}"


class Trait(Frozen):
    name: Name
    text: Text = Field("", title="Description")
    marks: tuple[Mark, ...] = Field(
        (), title="Counts as", description="Words that other rules can look for, such as stupidity."
    )
    perks: tuple[Perk, ...] = Field((), title="Lasting rules")
    triggers: tuple[Trigger, ...] = Field((), title="Later effects")
