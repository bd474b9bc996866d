"""What each warrior fights with and what ails him, and the pages that explain it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from django.urls import reverse

from battles.line_up import rosters_at_the_start
from battles.models.battle import Battle
from warbands.mentions import Mention
from warbands.sheet import build_line


@dataclass(frozen=True, eq=False)
class TableKit:
    campaign_pk: int
    save: int | None
    weapons: list[Mention]
    ailments: list[Mention]
    # Other equipment, skills, spells and special rules.
    others: list[Mention]
    notes: list[str]

    @property
    def mentions(self) -> list[Mention]:
        return [*self.weapons, *self.ailments, *self.others]


@dataclass(frozen=True)
class _LineUp:
    """Equal for as long as the kits stand. A correction that changes one changes his notes."""

    key: tuple[object, ...]
    battle: Battle = field(compare=False)


def kits_in(battle: Battle) -> Mapping[str, TableKit]:
    """Each warrior's kit. Guests, beasts and the scenario's models have none."""
    fighters = (fighter for force in battle.record.forces for fighter in force.fighters)
    described = tuple((f.id, f.notes, *f.profile.values()) for f in fighters)
    return _kits(_LineUp((battle.campaign_id, battle.uid, battle.rule_set_id, described), battle))


@lru_cache(maxsize=16)
def _kits(line_up: _LineUp) -> Mapping[str, TableKit]:
    battle = line_up.battle
    lines = (
        build_line(roster, battle.rules, group)
        for roster in rosters_at_the_start(battle)
        for group in roster.groups
    )
    return {
        member.warrior.id: TableKit(
            campaign_pk=battle.campaign_id,
            save=line.save,
            weapons=line.weapons,
            ailments=[
                *(ailment.mention for ailment in member.ailments if not ailment.condition.cured),
                *line.mutations,
            ],
            others=[*line.equipment, *line.skills, *line.spells, *line.special_rules],
            notes=member.table_notes,
        )
        for line in lines
        for member in line.members
    }


def pages_to_keep(battle: Battle, own: Mapping[str, int]) -> Iterator[str]:
    """What a phone at this table should have without a network. `own` gives its warbands' keys."""
    pk = battle.campaign_id
    yield reverse("campaign-list")
    yield from (reverse("roster", args=[warband]) for warband in own.values())
    yield from (reverse(name, args=[pk]) for name in ("campaign-home", "battle-list", "reference"))
    yield from (reverse(name, args=[pk]) for name in ("battle-rules", "battle-charts"))
    yield reverse("scenario", args=[pk, battle.record.scenario])
    mentions = (mention for kit in kits_in(battle).values() for mention in kit.mentions)
    for kind, slug in sorted({(m.kind, m.slug) for m in mentions if m.kind}):
        yield reverse("rule", args=[pk, kind, slug])
