"""The plain form for a row, a follow-up result or a healing effect, and the one for a new table."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.fields import set_choices
from injuries.consequences import (
    CHARACTERISTIC,
    CHOICES,
    CONDITION,
    CONSEQUENCES,
    FATE,
    STAT_CHANGE,
    Consequence,
    consequence_of,
)
from injuries.models import InjuryTable
from rulebook.editing import commands
from rulebook.editing.forms import PartForm
from rulebook.editing.nodes import Node
from rules.authoring.slots import Slot, slots
from rules.core.ruleset import Rules
from rules.core.tables import Table
from rules.core.values import within
from rules.effects.cures import Cure
from rules.effects.harm import GainCondition


@dataclass
class ConsequenceBox:
    """One box to tick, and the effect that it stands for."""

    consequence: Consequence
    title: str
    # Begins the names of its fields.
    name: str
    effect: Node
    # A condition's changes to characteristics, and a spare one, each by the name that begins its.
    changes: dict[str, Node] = field(default_factory=dict)


class ConsequencesForm(PartForm):
    """It writes only the fields that it shows, so whatever else the part has is left as it is."""

    def __init__(self, data: QueryDict | None, node: Node, rules: Rules, in_force: Rules) -> None:
        super().__init__(data, node, rules, in_force)
        self.slot = node.slots["effects" if "effects" in node.slots else "afterwards"]
        self.cards: list[ConsequenceBox] = []
        if node.parent:
            self.fields["f-text"].help_text = (
                "With none, players read what is ticked above. "
                "A built-in one is cleared when you change what happens."
            )
        effects = node.children(self.slot)
        topic = node.root.data.get("topic", "healing")
        for usual in (FATE, *(other for other in CONSEQUENCES if other is not FATE)):
            held = [effect for effect in effects if consequence_of(effect) is usual]
            for effect in held:
                self._add_card(usual, usual.title, effect)
            if usual.another if held else not usual.topics or topic in usual.topics:
                blank = node.child(self.slot, deepcopy(usual.blank))
                self._add_card(usual, usual.another if held else usual.title, blank)

    def _add_card(self, usual: Consequence, title: str, effect: Node) -> None:
        number = sum(card.consequence is usual for card in self.cards)
        card = ConsequenceBox(usual, title, f"{usual.key}{number + 1 if number else ''}", effect)
        self.cards.append(card)
        self.fields[card.name] = forms.BooleanField(
            label=title, required=False, initial=effect.position is not None
        )
        self._add_fields(card.name, effect, usual)
        if usual is CHARACTERISTIC:
            self.add_field(f"{card.name}-surgery", slots(GainCondition)["surgery"], "")
            self._offer_surgery(f"{card.name}-surgery")
        elif usual is CONDITION:
            self._add_condition(card)
        # Among several of a kind, a place in the list does not say which one a field is for.
        which = effect.data.get("name") or effect.data.get("stat") or effect.data.get("table", "")
        for name in self.names_on(card):
            self.meanings[name] = f"{name}/{which}"

    def _add_fields(self, prefix: str, part: Node, usual: Consequence) -> None:
        self.targets.append((part, f"{prefix}-", [part.slots[name] for name in usual.fields]))
        for name, label in usual.fields.items():
            slot = part.slots[name]
            control: Any = self.add_field(f"{prefix}-{name}", slot, part.get(name))
            control.label = label
            if words := CHOICES.get((usual.key, name)):
                control.choices = [
                    (value, words.get(value, own_words))
                    for value, own_words in slot.choices.items()
                    if value in words or value == part.get(name)
                ]

    def _add_condition(self, card: ConsequenceBox) -> None:
        name = self.fields[f"{card.name}-name"]
        name.required, name.widget.attrs["placeholder"] = False, "The same as the row's"
        if name.initial == self._row_name():
            name.initial = ""
        self.fields[f"{card.name}-text"].widget.attrs["rows"] = 2
        self.fields[f"{card.name}-healing_price"].widget.attrs["placeholder"] = "Never, or D6x100"
        self._offer_surgery(f"{card.name}-surgery")
        slot = card.effect.slots["changes"]
        for index, change in enumerate([*card.effect.children(slot), card.effect.child(slot, {})]):
            prefix = f"{card.name}-{index}"
            card.changes[prefix] = change
            self._add_fields(prefix, change, CHARACTERISTIC)
            stat: Any = self.fields[f"{prefix}-stat"]
            stat.required, stat.choices = False, [("", "None"), *stat.choices[1:]]
            stat.label = "Another characteristic" if index else "Characteristic that it changes"

    def _offer_surgery(self, name: str) -> None:
        control: Any = self.fields[name]
        curing = {
            table.slug
            for table in self.rules.all(Table)
            if table.topic == "sawbones" and any(within(table, Cure))
        }
        tables = [pair for pair in control.choices[1:] if pair[0] in (*curing, control.initial)]
        control.label, control.choices = CONDITION.fields["surgery"], [("", "He cannot"), *tables]

    def _row_name(self) -> str:
        """The name of the nearest part that has one, as typed if this form has a field for it."""
        typed = getattr(self, "cleaned_data", {}).get("f-name")
        names = (part.data.get("name") for part in reversed(self.node.lineage))
        return typed or next(filter(None, names), "")

    @property
    def heading_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("f-low", "f-high", "f-name") if name in self.fields]

    @property
    def description(self) -> forms.BoundField:
        return self["f-text"]

    def names_on(self, card: ConsequenceBox) -> list[str]:
        return [name for name in self.fields if name.partition("-")[0] == card.name]

    def _is_ticked(self, card: ConsequenceBox) -> bool:
        return bool(self.cleaned_data.get(card.name))

    def clean(self) -> None:
        unused = []
        for card in self.cards:
            for prefix in (card.name, *card.changes):
                chosen = prefix == card.name or self.data.get(f"{prefix}-stat")
                if not (self._is_ticked(card) and chosen):
                    unused.append(f"{prefix}-")
        for name in [name for name in self.errors if name.startswith(tuple(unused))]:
            del self.errors[name]
        self.targets = [target for target in self.targets if target[1] not in unused]
        super().clean()
        for card in self.cards if not self.errors else ():
            if self._surgery_for_a_change(card) and not self._is_a_loss(card):
                self.add_error(f"{card.name}-surgery", "The sawbones treats only a loss.")

    def value_of(self, name: str, slot: Slot, target: Node) -> Any:
        value = super().value_of(name, slot, target)
        is_condition_name = slot.name == "name" and target.model is GainCondition
        return (value or self._row_name()) if is_condition_name else value

    def _surgery_for_a_change(self, card: ConsequenceBox) -> str:
        applies = card.consequence is CHARACTERISTIC and self._is_ticked(card)
        return self.cleaned_data[f"{card.name}-surgery"] if applies else ""

    def _is_a_loss(self, card: ConsequenceBox) -> bool:
        how, by = (self.cleaned_data[f"{card.name}-{name}"] for name in ("how", "by"))
        return how not in ("add", "") or not by or by.startswith("-")

    def apply(self) -> None:
        rolled_on = {card.name: card.effect.data.get("table") for card in self.cards}
        super().apply()
        for card in self.cards:
            if not self._is_ticked(card) and card.effect.position is not None:
                commands.remove(card.effect)
        for card in filter(self._is_ticked, self.cards):
            if card.effect.data.get("table") != rolled_on[card.name]:
                card.effect.data.pop("exclude", None)
            if card.changes:
                changes = [
                    c.data for p, c in card.changes.items() if self.cleaned_data[f"{p}-stat"]
                ]
                card.effect.hold(card.effect.slots["changes"], changes)
            if card.effect.position is None:
                commands.insert(card.effect, self._place_for(card.consequence))
            if surgery := self._surgery_for_a_change(card):
                self._make_treatable(card.effect, surgery)

    def _place_for(self, new: Consequence) -> int | None:
        later = CONSEQUENCES[CONSEQUENCES.index(new) + 1 :]
        effects = self.node.children(self.slot)
        return next(
            (i for i, effect in enumerate(effects) if consequence_of(effect) in later), None
        )

    def _make_treatable(self, effect: Node, surgery: str) -> None:
        """Only a condition can be treated, so the change becomes one."""
        change = {name: effect.data.pop(name) for name in STAT_CHANGE if name in effect.data}
        effect.data.update(
            kind="condition", name=self._row_name(), changes=[change], surgery=surgery
        )
        effect.model = GainCondition


class NewTableForm(forms.Form):
    name = forms.CharField(max_length=100)
    topic = forms.ChoiceField(
        label="Used for", choices=InjuryTable.Topic.choices, widget=forms.RadioSelect
    )
    copy = forms.ChoiceField(label="Start from", required=False)

    def __init__(self, data: QueryDict | None, tables: list[Table], **initial: str) -> None:
        super().__init__(data, initial=initial)
        copies = [(table.slug, f"A copy of {table.name}") for table in tables]
        set_choices(self, "copy", [("", "No rows"), *copies])
