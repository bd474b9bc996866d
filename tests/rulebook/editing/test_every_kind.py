"""The editor serves whatever kinds of rule, effect, guard and perk there are."""

import re

import pytest

from rulebook.editing import commands
from rulebook.editing.forms import PartForm
from rulebook.editing.nodes import Node
from rules.authoring.parts import walk
from rules.authoring.reading import Reader
from rules.authoring.slots import is_union, members, slots
from rules.core.ruleset import Rule
from rules.core.traits import Effect, Guard, Perk
from tests.rulebook.editing.filling import as_sent
from tests.scripting import built_in

INTERNAL = re.compile(r"[a-z]_[a-z]|[{}\[\]]|None|True|False")


def offered():
    """Every class that an arbiter can add, with a class and field that hold it."""
    found, waiting = {}, list(Rule.kinds.values())
    for model in waiting:
        for slot in slots(model).values():
            held = members(slot.model).values() if is_union(slot.model) else [slot.model]
            for member in held if slot.shape == "part" else ():
                if member not in found:
                    found[member] = (model, slot)
                    waiting.append(member)
    return found


def plausible(field):
    if hasattr(field, "choices"):
        first = next(value for value, _ in field.choices if value)
        return [first] if field.widget.allow_multiple_selected else first
    return max(getattr(field, "min_value", None) or 1, 1)


@pytest.mark.parametrize("model", offered(), ids=lambda model: model.__name__)
def test_each_kind_of_part_can_be_built_from_its_form_and_read_back(model):
    rules, (holder, slot) = built_in(), offered()[model]
    own = {s.target for s in slots(model).values() if s.shape == "own" and s.required}
    rule = next(rule for rule in rules if all(getattr(rule, field, ()) for field in own))
    parent = Node(holder, {}, Node.of_rule(rule.stored()))
    node = commands.blank(parent, slot, getattr(model.model_fields.get("kind"), "default", ""))
    shown = PartForm(None, node, rules, rules)
    typed = {f.name: plausible(f.field) for f in shown if f.field.required and not f.value()}
    typed |= {f.name: "Old Wound" for f in shown if f.name.endswith("-new")}

    form = PartForm(as_sent(shown, **typed), node, rules, rules)

    assert form.is_valid(), form.errors
    form.apply()
    for needed in (each for each in node.part_slots if each.required and not each.many):
        commands.insert(node.child(needed, {"name": "Blessed"}))
    value = model.model_validate(commands.insert(node).data)
    reader = Reader(rules, rule)
    line = (
        reader.sentence(value) if isinstance(value, Effect | Guard | Perk) else reader.line(value)
    )
    assert line and not INTERNAL.search(line)
    assert not [field.label for field in shown if INTERNAL.search(field.label)]


@pytest.mark.slow
@pytest.mark.parametrize("kind", Rule.kinds)
def test_saving_the_form_of_a_built_in_part_changes_nothing(kind):
    rules, seen = built_in(), set()
    for rule in rules.all(Rule.kinds[kind]):
        root = Node.of_rule(rule.stored())
        for node in root.descendants():
            # Parts with the same fields filled in are saved the same way.
            if (shape := (node.model, *node.data)) not in seen:
                seen.add(shape)
                form = PartForm(as_sent(PartForm(None, node, rules, rules)), node, rules, rules)
                assert form.is_valid(), (rule.name, node.address, form.errors)
                form.apply()
        assert root.finished() == rule


@pytest.mark.slow
def test_every_built_in_part_reads_in_plain_words():
    rules = built_in()
    lines = [Reader(rules, rule).line(part.value) for rule in rules for part in walk(rule)]

    assert [line for line in lines if not line or re.search("[a-z]_[a-z]|[{}]", line)] == []
