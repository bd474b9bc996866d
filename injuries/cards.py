"""The plain form's consequences as its page sets them out."""

from dataclasses import dataclass
from typing import Any

from django.forms import BoundField

from injuries.consequences import FOLLOW_UP, STAT_CHANGE, consequence_of
from injuries.forms import ConsequenceBox, ConsequencesForm
from rulebook.editing.nodes import Node
from rules.authoring.reading import Reader
from rules.authoring.slots import Slot
from rules.core.traits import sentence


@dataclass(frozen=True)
class PartLink:
    # From the part that the form is for.
    address: str
    words: str
    span: str = ""


@dataclass(frozen=True)
class ShownCard:
    name: str
    tick: BoundField
    # Lines of fields that stand side by side.
    lines: list[list[BoundField]]
    # Empty until it has been saved.
    address: str
    # What it has beyond its fields.
    further: str
    # None for all but a follow-up roll.
    results: list[PartLink] | None


def shown_cards(form: ConsequencesForm) -> list[ShownCard]:
    """The cards, with those for effects that the part has first."""
    cards = sorted(form.cards, key=lambda card: not card.effect.is_attached)
    return [_shown(form, card) for card in cards]


def rare_effects(form: ConsequencesForm) -> list[PartLink]:
    reader = Reader(form.rules, form.rule)
    return [
        PartLink(_address(effect), reader.sentence(value) if value else "Unfinished.")
        for effect in form.node.children(form.slot)
        if consequence_of(effect) is None
        for value in [effect.finished()]
    ]


def _further_fields(card: ConsequenceBox) -> list[Slot]:
    """The fields that the effect has filled in and the form does not show."""
    usual, effect = card.consequence, card.effect
    on_form = {*usual.fields, *usual.blank, "changes", "bands"}
    filled = (name for name, value in effect.data.items() if value and name not in on_form)
    return [effect.slots[name] for name in filled]


def _address(effect: Node) -> str:
    assert effect.slot
    return f"{effect.slot.name}.{effect.position}"


def _shown(form: ConsequencesForm, card: ConsequenceBox) -> ShownCard:
    effect, reader = card.effect, Reader(form.rules, form.rule)
    value: Any = effect.finished() if effect.is_attached else None
    further = (
        f"{slot.label}." if slot.shape == "flag" else f"{slot.label}: {reader.field(value, slot)}."
        for slot in (_further_fields(card) if value else ())
    )
    return ShownCard(
        name=card.name,
        tick=form[card.name],
        lines=_lines(form, card),
        address=_address(effect) if effect.is_attached else "",
        further=" ".join(further),
        results=_results(form, effect) if card.consequence is FOLLOW_UP else None,
    )


def _results(form: ConsequencesForm, roll: Node) -> list[PartLink]:
    links = []
    for result in roll.children(roll.slots["bands"]):
        band = result.finished()
        words = band.text or sentence(band.effects, form.rules) if band else "Unfinished."
        address = f"{_address(roll)}.bands.{result.position}"
        links.append(PartLink(address, words, band.span if band else ""))
    return links


def _lines(form: ConsequencesForm, card: ConsequenceBox) -> list[list[BoundField]]:
    def line(prefix: str, *names: str) -> list[BoundField]:
        wanted = (f"{prefix}-{name}" for name in names)
        return [form[name] for name in wanted if name in form.fields]

    if not card.changes:
        own = [name.partition("-")[2] for name in form.names_on(card)[1:]]
        flags = [name for name in own if form[f"{card.name}-{name}"].widget_type == "checkbox"]
        others = [name for name in own if name not in (*flags, "surgery")]
        lines = [line(card.name, *others), line(card.name, "surgery"), line(card.name, *flags)]
    else:
        lines = [
            line(card.name, "name"),
            line(card.name, "text"),
            *(line(prefix, *STAT_CHANGE) for prefix in card.changes),
            line(card.name, "surgery", "limb"),
            line(card.name, "healing_price"),
            line(card.name, "harmful", "once"),
        ]
    return [controls for controls in lines if controls]
