"""Rule packs of format 1, whose YAML has no types until the fields of that format give it some."""

import re
from collections.abc import Callable
from typing import Any

import yaml

from rules.upgrading import format_1


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# A name with a dot is a number only in a part of that kind, or held by a field of that name.
_NUMBERS = _words("""
    adv_gold_percent at_least bad_margin bonus_xp chapters creatures.number depth difficulty discard
    events.strength exploration_dice.dice exploration_reroll.dice extra_gold extra_places.by
    fear_modifier.by from_turn gap gear.value gives gold gold_unless_double.times group_needs hands
    healing_hold_limit high hireling.cost inherited.cost injury_modifier.by instalment items.cost
    last_save leads_side least_models least_mutations low most most_instalments most_models
    most_shards multiplier mutation.cost needs or_eats pawned.cost percent picked_on points
    points_draw points_loss points_shard points_win price price_paid raise_maximum.by range rarity
    rarity_bonus.by rating rating_bonus.by reached replacement_percent rout_bonus.by save save_bonus
    save_bonus.by sawbones_fee settlement_roll.roll shards shards_for_lead slow_learner.times
    starter.count starting starting_gold starting_spells starting_xp stat_at_most.value
    stat_bonus.by time turn turn_limit units.cost upkeep veterans_modifier.by warriors weak_arm.by
    width wins_at x xp y
""")
_FLAGS = _words("""
    agreed_prize agreed_turn_limit allows_routs animal attacker_only brace by_roll club_table
    explorer first_free fixed free gains_xp harmful healing_effects henchmen_too hero heroes_only
    horde_leader_ends hordes idle keep_gear kept laid_up large leader leadership_test leads
    leaves_table less_instalments may_join medical_support most_points_wins needs_culprit negate
    no_large on_warband once one_battle opponent optional or_spell or_treated_as own per_warband
    persona plundered prayers redeemable repeated_wounds rout_tests same_side sawbones scaled
    scatters sellable six_fails spares standard suspect two_sides volleys wins_with_all
""")
_PROFILES = ("profile", "maximum")
_TRUTH = dict.fromkeys(_words("1 on t true y yes"), True)
_TRUTH |= dict.fromkeys(_words("0 off f false n no"), False)
_NULLS = ("", "~", "null", "Null", "NULL")


def upgraded_rule(kind: str, node: yaml.Node) -> yaml.Node:
    """A rule as today's packs write it, less its `kind`, which a pack gives above its rules."""

    def upgrade(data: format_1.Data) -> format_1.Data:
        rule = format_1.rule({"kind": kind, **data})
        return {name: value for name, value in rule.items() if name != "kind" or name in data}

    return _upgraded(node, kind, upgrade)


def upgraded_options(node: yaml.Node) -> yaml.Node:
    return _upgraded(node, "options", format_1.options)


def _upgraded(node: yaml.Node, holder: str, upgrade: Callable[[Any], Any]) -> yaml.Node:
    """What is malformed is left as it is, for the pack's reader to refuse with its line."""
    try:
        return _as_node(upgrade(_as_stored(node, "", holder)), node, "", holder)
    except format_1.MALFORMED:
        return node


def _as_stored(node: yaml.Node, holder: str, name: str) -> Any:
    """The value of the field `name`, in a part whose kind or whose own field is `holder`."""
    if isinstance(node, yaml.SequenceNode):
        return [_as_stored(entry, holder, name) for entry in node.value]
    if isinstance(node, yaml.MappingNode):
        fields = _fields(node)
        label = _label(fields, name)
        return {field: _as_stored(value, label, field) for field, value in fields.items()}
    text = node.value
    if isinstance(node, yaml.ScalarNode) and not node.style and text in _NULLS:
        return None
    if name in _FLAGS:
        return _TRUTH.get(text.lower(), text)
    is_number = name in _NUMBERS or f"{holder}.{name}" in _NUMBERS or holder in _PROFILES
    return int(text) if is_number and re.fullmatch(r"\s*[+-]?[0-9]{1,18}\s*", text) else text


def _fields(node: yaml.Node) -> dict[str, yaml.Node]:
    fields = {key.value: value for key, value in node.value}
    if len(fields) != len(node.value):
        raise ValueError("a field is given twice")
    return fields


def _label(fields: dict[str, yaml.Node], name: str) -> str:
    return str(fields["kind"].value) if "kind" in fields else name


def _as_node(value: Any, was: yaml.Node, holder: str, name: str) -> yaml.Node:
    """Whatever the upgrade has left in its place keeps its node, and so its line."""
    if value == _as_stored(was, holder, name):
        return was
    marks = (was.start_mark, was.end_mark)
    blank = yaml.ScalarNode("", "", *marks)
    if isinstance(value, dict):
        fields = _fields(was) if isinstance(was, yaml.MappingNode) else {}
        label = _label(fields, name)
        pairs = [
            (
                yaml.ScalarNode("", field, *marks),
                _as_node(held, fields.get(field, blank), label, field),
            )
            for field, held in value.items()
        ]
        return yaml.MappingNode("", pairs, *marks)
    if isinstance(value, (list, tuple)):
        olds = dict(enumerate(was.value)) if isinstance(was, yaml.SequenceNode) else {}
        entries = [
            _as_node(entry, olds.get(place, blank), holder, name)
            for place, entry in enumerate(value)
        ]
        return yaml.SequenceNode("", entries, *marks)
    return blank if value is None else yaml.ScalarNode("", str(value), *marks, style='"')
