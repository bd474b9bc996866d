"""What the warband's own rules let it do in the market, some of it in place of a search."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from rules.changes.market import Tallied
from rules.core.hirelings import Hireling
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.values import Slug, Uid, derive_id
from rules.market.aftereffects import after_option
from rules.market.searching import sets_out, why_cannot_go
from rules.perks.options import RuleOption
from rules.running.options import options_at, take, why_too_dear
from rules.running.rolling import at_random
from rules.running.scope import Scope
from rules.running.sequence import Action, RuleSequence
from rules.running.subject import Borne, Found, Subject
from rules.warband.phases import require_open_market
from rules.warband.settlement import why_absent


@dataclass(frozen=True)
class Opening:
    found: Found[RuleOption]
    # Empty where it is the warband that acts.
    warrior_id: str = ""
    # The hireling who offers it to every warband of his battle.
    hireling: str = ""

    @property
    def option(self) -> RuleOption:
        return self.found.perk

    @property
    def tally_key(self) -> str:
        return derive_id(self.warrior_id, self.option.slug)


def open_to_battle(hireling: Hireling) -> list[Found[RuleOption]]:
    return [
        Found(perk, Borne(trait))
        for trait in hireling.special_rules
        for perk in trait.perks
        if isinstance(perk, RuleOption) and perk.open_to_battle
    ]


def openings(roster: Roster, rules: Rules) -> list[Opening]:
    """One that the warband has in place of a search is open to each of its heroes."""
    warband = Subject(roster, rules)
    every = [
        Opening(option, option.source.warrior_id)
        for option in options_at(warband.perks_in_warband(RuleOption), "market")
        if not option.perk.open_to_battle
    ]
    every += (
        Opening(option, subject.warrior_id)
        for subject in warband.free_warriors
        for option in options_at(subject.perks(RuleOption), "search")
        if option.source.warrior_id or subject.group.role == "hero"
    )
    every += (
        Opening(option, hireling=slug)
        for slug, times in roster.tallies.get("invited", {}).items()
        if times > 0 and (hireling := rules.find(Hireling, slug))
        for option in open_to_battle(hireling)
    )
    return list({opening.tally_key: opening for opening in every}.values())


def founding_openings(roster: Roster, rules: Rules) -> list[Opening]:
    return [opening for opening in openings(roster, rules) if opening.option.at_founding]


def why_not_open(opening: Opening, roster: Roster, rules: Rules) -> str:
    option, subject = opening.option, Subject(roster, rules, opening.warrior_id)
    if option.at == "search":
        why = why_cannot_go(subject)
    elif option.times and roster.tally("option-taken", opening.tally_key) >= option.times:
        often = "once" if option.times == 1 else f"{option.times} times"
        why = f"That can be done {often} in a market."
    else:
        why = why_absent(subject.warrior) if opening.warrior_id else ""
    return why or why_too_dear(option, roster, rules)


def duties(roster: Roster, rules: Rules) -> list[Opening]:
    """The compulsory options that are open in this market."""
    if roster.phase != "market":
        return []
    offered = options_at(Subject(roster, rules).perks_in_warband(RuleOption), "market")
    due = (
        Opening(option, option.source.warrior_id) for option in offered if option.perk.compulsory
    )
    return [opening for opening in due if not why_not_open(opening, roster, rules)]


def why_must_stay(roster: Roster, rules: Rules) -> list[str]:
    return [
        f"“{duty.option.name}” must be done first, under Special rules in the market."
        for duty in duties(roster, rules)
    ]


class TakeOption(Action):
    kind: Literal["take_option"] = "take_option"

    warrior: Uid = ""
    option: Slug
    # The number that the player names, and the enemy warband, where the option asks for them.
    number: int = Field(0, ge=0, le=100_000)
    rival: Uid = ""
    # Every enemy of the last battle, where the dice pick the rival.
    rivals: tuple[Uid, ...] = Field((), max_length=60)

    def other_warbands(self) -> tuple[str, ...]:
        return (self.rival,) if self.rival else self.rivals

    def _opening(self, roster: Roster, rules: Rules) -> Opening:
        for opening in openings(roster, rules):
            if (opening.warrior_id, opening.option.slug) == (self.warrior, self.option):
                return opening
        who = roster.find(self.warrior)[1].name if self.warrior else roster.name
        raise Refusal(f"That is not open to {who} in this market.")

    def title(self, roster: Roster, rules: Rules) -> str:
        option = self._opening(roster, rules).option
        what = f"{option.name} ({self.number})" if option.names_a_number else option.name
        return f"{roster.find(self.warrior)[1].name}: {what}" if self.warrior else what

    def run(self, sequence: RuleSequence) -> None:
        roster = sequence.roster
        early = founding_openings(roster, sequence.rules) if roster.phase == "founding" else []
        if not any(opening.option.slug == self.option for opening in early):
            require_open_market(sequence)
        opening = self._opening(roster, sequence.rules)
        option, why = opening.option, why_not_open(opening, roster, sequence.rules)
        if option.names_a_number and not self.number:
            raise Refusal(f"{option.name} needs a number from 1 to 100,000.")
        self._check_rivals(option, sequence)
        if option.at == "search":
            if not sets_out(sequence, self.warrior, why):
                return
        elif opening.hireling:
            sequence.apply(Tallied(name="invited", about=opening.hireling, by=-1))
        else:
            if why:
                sequence.forbid(why)
            sequence.apply(Tallied(name="option-taken", about=opening.tally_key))
        rival = self._draw_rival(sequence, option) if option.random_rival else self.rival
        scope = Scope(sequence, "market", self.warrior, rolled=self.number, enemy=(rival, ""))
        take(scope, opening.found)
        after_option(sequence, led=bool(roster.leader))

    def _check_rivals(self, option: RuleOption, sequence: RuleSequence) -> None:
        roster = sequence.roster
        enemies, named = set(roster.tallies.get("fought", ())), set(self.other_warbands())
        if option.random_rival:
            if not enemies or named != enemies:
                raise Refusal(f"{option.name} is rolled among all the enemies of the last battle.")
        elif option.rival and option.any_rival and self.rival not in enemies:
            rival = sequence.rosters.get(self.rival)
            if rival is None or rival.id == roster.id or rival.phase in ("founding", "retired"):
                raise Refusal(f"{option.name} needs another warband that has fought a battle.")
        elif (option.rival or named) and not (option.rival and self.rival in enemies):
            raise Refusal(f"{option.name} can concern only an enemy of the last battle.")

    def _draw_rival(self, sequence: RuleSequence, option: RuleOption) -> str:
        enemies, known = list(sequence.roster.tallies["fought"]), sequence.rosters
        names = [known[uid].name if uid in known else "a guest" for uid in enemies]
        scope = Scope(sequence, "rival", source=option.name)
        return enemies[at_random(scope, names, "which enemy?")]
