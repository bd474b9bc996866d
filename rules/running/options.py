"""Takes an option that a rule offers: its cost, its roll and its effects."""

from dataclasses import replace

from rules.changes.conditions import Noted
from rules.changes.warband import ShardsChanged
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.tables import Table
from rules.perks.options import Occasion, RuleOption
from rules.running.rolling import roll_on
from rules.running.scope import Scope
from rules.running.sequence import RuleSequence
from rules.running.subject import Found


def pay_shards(sequence: RuleSequence, shards: int, what: str) -> None:
    roster = sequence.roster
    if short := shards > max(0, roster.shards):
        held = sequence.rules.treasure.counted(roster.shards)
        sequence.forbid(f"{roster.name} has {held}, and needs {shards} for {what}.")
    if shards:
        sequence.apply(ShardsChanged(by=-shards, why=what, overdraw=short))


def options_at(options: list[Found[RuleOption]], *occasions: Occasion) -> list[Found[RuleOption]]:
    return [option for option in options if option.perk.at in occasions]


def why_too_dear(option: RuleOption, roster: Roster, rules: Rules) -> str:
    if option.gold > max(0, roster.gold) or option.shards > max(0, roster.shards):
        return f"It costs {option.price(rules)}, which {roster.name} does not have."
    return ""


def take(scope: Scope, held: Found[RuleOption]) -> None:
    option, sequence, source = held.perk, scope.sequence, held.source
    scope = replace(
        scope,
        source=option.name,
        gear_id=source.gear_id,
        condition_id=source.condition_id,
        trait=source.trait,
    )
    sequence.pay(option.gold, option.name)
    pay_shards(sequence, option.shards, option.name)
    if option.table:
        table = sequence.rules.get(Table, option.table)
        row = roll_on(scope, table)
        if not row.effects and option.at != "skill":
            sequence.apply(Noted(text=f"{table.name}: {row.name}."))
    (scope.at("then") if option.table else scope).run(option.effects)
