"""What a warband's rules let it do with the dead of its last battle."""

from dataclasses import dataclass
from typing import Literal

from rules.aftermath.captives import victim_of, why_not
from rules.changes.market import Tallied
from rules.changes.warriors import GraveEmptied, lies_buried
from rules.core.refusal import Refusal
from rules.core.roster import Roster, Victim
from rules.core.ruleset import Rules
from rules.core.traits import all_hold
from rules.core.values import Slug
from rules.market.aftereffects import after_option
from rules.perks.options import RuleOption
from rules.running.gear import holdings, remove_gear
from rules.running.options import options_at, take
from rules.running.scope import Scope
from rules.running.sequence import Action, RuleSequence
from rules.running.subject import Found, Subject


@dataclass(frozen=True)
class Claim:
    corpse: Victim
    option: RuleOption


def _options(roster: Roster, rules: Rules) -> dict[str, Found[RuleOption]]:
    offered = options_at(Subject(roster, rules).perks_in_warband(RuleOption), "corpse")
    return {option.perk.slug: option for option in offered}


def claims(roster: Roster, dead: Subject) -> list[Claim]:
    """`dead` is a warrior as he was when the battle ended. Each can be tried for once."""
    if roster.tally("claimed", dead.warrior_id):
        return []
    options = (option.perk for option in _options(roster, dead.rules).values())
    casualty = dead.battle.casualty(dead.warrior_id) if dead.battle else None
    felled = casualty is not None and casualty.by_warband == roster.id
    return [
        Claim(victim_of(dead), option)
        for option in options
        if option.own_dead or dead.roster.id != roster.id
        if felled or not option.own_kills
        if roster.tally("singled-out", dead.warrior_id) or not option.singled_out
        if all_hold(option.victims, dead)
    ]


class ClaimCorpse(Action):
    """It takes the corpse on trust: `warbands.services.captives` reads it from the ledger."""

    kind: Literal["claim_corpse"] = "claim_corpse"
    entry_kind = "captive"

    corpse: Victim
    option: Slug

    def other_warbands(self) -> tuple[str, ...]:
        return (self.corpse.warband,)

    def _found(self, roster: Roster, rules: Rules) -> Found[RuleOption]:
        option, corpse = _options(roster, rules).get(self.option), self.corpse
        own = corpse.warband == roster.id
        if not option or not (
            option.perk.own_dead if own else roster.tally("fought", corpse.warband)
        ):
            raise Refusal(f"Nobody in {roster.name} can do that with {corpse.name}.")
        return option

    def title(self, roster: Roster, rules: Rules) -> str:
        return f"{self._found(roster, rules).perk.name}: {self.corpse.name}"

    def run(self, sequence: RuleSequence) -> None:
        roster, corpse = sequence.roster, self.corpse
        option = self._found(roster, sequence.rules)
        if roster.tally("claimed", corpse.warrior) or not lies_buried(
            sequence.rosters[corpse.warband], corpse.warrior
        ):
            raise Refusal(f"{corpse.name} is not in his grave.")
        if why := why_not(option.perk, roster, sequence.rules):
            sequence.forbid(why)
        sequence.apply(Tallied(name="claimed", about=corpse.warrior))
        scope = Scope(
            sequence, "corpse", option.source.warrior_id, enemy=(corpse.warband, ""), victim=corpse
        )
        take(scope, option)
        if sequence.roster.size > roster.size:
            how = option.perk.done or f"taken by {roster.name}"
            risen = (line for line in sequence.roster.groups if line not in roster.groups)
            carried = {gear.item for line in risen for gear in line.gear}
            taken = {gear.id for gear in corpse.arms if gear.item in carried}
            with sequence.as_warband(corpse.warband):
                # His own warband may have kept the arms that he rises with.
                for holder, gear in holdings(sequence.roster):
                    if gear.id in taken:
                        remove_gear(sequence, holder, gear, f"{corpse.name} was {how}")
                sequence.apply(GraveEmptied(warrior=corpse.warrior, name=corpse.name, how=how))
        after_option(sequence, led=bool(roster.leader))
