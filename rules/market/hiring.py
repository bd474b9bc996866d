"""Taking on hired swords and dramatis personae."""

from typing import Literal

from rules.catalogue import Item, Skill
from rules.changes.warriors import GroupAdded
from rules.hirelings import Hireling
from rules.questions import Option
from rules.roster import Gear, Group, Named, Roster, Warrior
from rules.scope import Scope
from rules.sequence import Sequence
from rules.traits import Effect


def why_not_hire(roster: Roster, hireling: Hireling) -> str:
    if roster.type not in hireling.hired_by:
        return f"{hireling.name} does not work for {roster.type_name}."
    for group in roster.hirelings:
        if group.unit == hireling.slug:
            return f"A warband may have only one {hireling.name}."
        if group.unit in hireling.never_with:
            return f"{hireling.name} will not serve beside the {group.unit_name}."
    return ""


def take_on(sequence: Sequence, key: str, hireling: Hireling) -> None:
    own_id, rules = sequence.new_id(key), sequence.rules
    kits = [Option(str(index), kit.name) for index, kit in enumerate(hireling.kits)]
    kit = sequence.choose(f"{key}/kit", "What does he carry?", kits, about=hireling.name)
    items = (*hireling.equipment, *(hireling.kits[int(kit)].items if kit else ()))
    group = Group(
        id=own_id,
        name=hireling.name,
        role="persona" if hireling.persona else "hired_sword",
        unit=hireling.slug,
        unit_name=hireling.name,
        base=hireling.profile,
        rating=hireling.rating,
        skills=tuple(
            Named(slug=s, name=rules.get(Skill, s).name) for s in hireling.starting_skills
        ),
        gear=tuple(
            Gear(id=sequence.new_id(f"{key}/{n}"), item=s, name=rules.get(Item, s).name, fixed=True)
            for n, s in enumerate(items)
        ),
        members=(Warrior(id=own_id, name=hireling.name),),
    )
    sequence.apply(GroupAdded(group=group))


class GainHireling(Effect):
    kind: Literal["gain_hireling"] = "gain_hireling"
    title = "Gain a hired sword with no hire fee"
    says = "a hired sword that the warband may hire joins with no hire fee"

    def run(self, scope: Scope) -> None:
        sequence = scope.sequence
        options = [
            Option(each.slug, each.name, f"Upkeep {each.upkeep} gc")
            for each in sequence.rules.all(Hireling)
            if not each.persona and not why_not_hire(sequence.roster, each)
        ]
        options.append(Option("-", "Nobody"))
        chosen = scope.choose(f"{scope.source}: which hired sword joins?", options)
        if chosen != "-":
            take_on(sequence, f"{scope.key}/{chosen}", sequence.rules.get(Hireling, chosen))
