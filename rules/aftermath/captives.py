"""What becomes of a captive.

Each deal changes both warbands at once. A captor from outside the campaign has no roster, so only
the captive's own warband changes.
"""

from typing import Literal

from pydantic import Field

from rules.changes.gear import GearAdded
from rules.changes.warband import GoldChanged
from rules.changes.warriors import WarriorLeft
from rules.core.catalogue import ARMS, Item
from rules.core.refusal import Refusal
from rules.core.roster import Gear, Roster, Victim, Warrior
from rules.core.ruleset import Rules
from rules.core.traits import Trait, all_hold
from rules.core.values import Name, Slug, Uid, within
from rules.effects.gains import Gain
from rules.effects.recruits import GainWarrior
from rules.guards.battles import InBattle
from rules.market.aftereffects import after_option
from rules.perks.options import RuleOption
from rules.running.fates import release
from rules.running.moments import fire_for
from rules.running.options import options_at, take, why_too_dear
from rules.running.profile import natural
from rules.running.scope import Scope
from rules.running.sequence import Action, RuleSequence
from rules.running.subject import Borne, Found, Subject
from rules.warband.size import has_room
from rules.warband.succession import succeed

_SELL = RuleOption(
    slug="sell",
    name="Sell him",
    text="D6 x 5 gc for his captor.",
    at="captive",
    fate="lost",
    done="sold into slavery",
    effects=(Gain(amount="D6x5"),),
)
# Any warband may, unless a rule of its own takes the slug.
SELL = Found(_SELL, Borne(Trait(name=_SELL.name)))


def held_by(captor_id: str, roster: Roster) -> list[Warrior]:
    return [w for _, w in roster.warriors() if w.captor and w.captor.warband == captor_id]


def fates_for(captive: Subject, captor: Roster) -> list[Found[RuleOption]]:
    """What the captor can do with him, other than let him go."""
    warband = Subject(captor, captive.rules)
    own = options_at(warband.perks_in_warband(RuleOption), "captive")
    sale = [] if warband.why_barred("selling_captives") else [SELL]
    fates = {fate.perk.slug: fate for fate in (*sale, *own)}
    return [fate for fate in fates.values() if all_hold(fate.perk.victims, captive)]


def why_never_freed(captor: Roster | None, rules: Rules) -> str:
    if captor is None or captor.phase == "retired":
        return ""
    rule = Subject(captor, rules).why_barred("freeing_captives")
    return rule and f"{captor.name} never lets a captive go ({rule})."


def why_not(option: RuleOption, captor: Roster, rules: Rules) -> str:
    """Why the warband cannot do this with a captive or a dead enemy just now."""
    joins = (isinstance(e, GainWarrior) and not e.when and not e.otherwise for e in option.effects)
    if any(joins) and not has_room(captor, rules):
        return f"{captor.name} has no room for another warrior."
    if captor.phase == "battle" and any(within(option.effects, InBattle)):
        return f"{captor.name} must finish its aftermath first."
    return why_too_dear(option, captor, rules)


def victim_of(subject: Subject) -> Victim:
    group = subject.group
    items = ((gear, subject.rules.find(Item, gear.item)) for gear in group.gear)
    arms = tuple(gear for gear, item in items if item and item.category in ARMS)
    return Victim(
        warband=subject.roster.id,
        warrior=subject.warrior_id,
        name=subject.warrior.name,
        profile={
            stat: base if (value := natural(subject, stat)) is None else value
            for stat, base in group.base.items()
        },
        xp=group.xp,
        skills=group.skills,
        arms=arms,
        other_gear=tuple(gear for gear in group.gear if gear not in arms),
    )


class SettleCaptive(Action):
    """It takes the players' consent for granted: `warbands.services.captives` obtains it."""

    kind: Literal["settle_captive"] = "settle_captive"
    entry_kind = "captive"

    owner: Uid
    captor: Uid
    warrior: Uid
    # "ransom", "exchange", or the slug of one of `fates_for`.
    fate: Slug
    gold: int = Field(0, ge=0, le=100_000)
    # The captor's own warrior who comes home in an exchange.
    exchanged: Uid = ""
    # The captive's, for the history.
    name: Name

    @property
    def needs_both(self) -> bool:
        """Setting him free for nothing is the captor's own affair."""
        return self.fate == "exchange" or (self.fate == "ransom" and self.gold > 0)

    def other_warbands(self) -> tuple[str, ...]:
        return (self.owner, self.captor)

    def title(self, roster: Roster, rules: Rules) -> str:
        options = (
            SELL,
            *options_at(Subject(roster, rules).perks_in_warband(RuleOption), "captive"),
        )
        deeds = {option.perk.slug: option.perk.done for option in options} | {
            "ransom": f"ransomed for {self.gold} gc" if self.gold else "set free",
            "exchange": "exchanged",
        }
        return f"{self.name} was {deeds.get(self.fate) or 'dealt with by his captors'}"

    def doing(self, roster: Roster, rules: Rules) -> str:
        return f"Settling the fate of {self.name}"

    def run(self, sequence: RuleSequence) -> None:
        owner, captor = sequence.rosters[self.owner], sequence.rosters.get(self.captor)
        _, captive = owner.find(self.warrior, self.name)
        if captive.captor is None or captive.captor.warband != self.captor:
            raise Refusal(f"{captive.name} is no longer their captive.")
        if captor and captor.phase == "retired" and (self.fate != "ransom" or self.gold):
            raise Refusal(
                f"{captor.name} has left the campaign, so {captive.name} goes home for nothing."
            )
        if self.fate in ("ransom", "exchange"):
            self._return(sequence, captive, captor)
            return
        fate = self._option(sequence, captor)
        if captor and fate:
            self._take(sequence, captor, fate)
        with sequence.as_warband(self.owner):
            left = self._lose(sequence, fate.perk if fate else None)
        if captor:
            with sequence.as_warband(captor.id):
                for gear in left:
                    taken = gear.but(id=sequence.new_id(f"{self.fate}/{gear.id}"))
                    sequence.apply(GearAdded(gear=taken, why=f"taken by {captor.name}"))
                after_option(sequence, led=bool(captor.leader))
        with sequence.as_warband(self.owner):
            succeed(sequence)

    def _option(self, sequence: RuleSequence, captor: Roster | None) -> Found[RuleOption] | None:
        """None where a guest has killed him."""
        if captor is None:
            return SELL if self.fate == SELL.perk.slug else None
        captive = Subject(sequence.rosters[self.owner], sequence.rules, self.warrior)
        for fate in fates_for(captive, captor):
            if fate.perk.slug == self.fate:
                if why := why_not(fate.perk, captor, sequence.rules):
                    sequence.forbid(why)
                return fate
        raise Refusal(f"{captor.type_name} cannot do that with {self.name}.")

    def _take(self, sequence: RuleSequence, captor: Roster, fate: Found[RuleOption]) -> None:
        victim = victim_of(Subject(sequence.rosters[self.owner], sequence.rules, self.warrior))
        with sequence.as_warband(captor.id):
            bearer, enemy = fate.source.warrior_id, (self.owner, self.warrior)
            take(Scope(sequence, self.fate, bearer, enemy=enemy, victim=victim), fate)

    def _lose(self, sequence: RuleSequence, option: RuleOption | None) -> list[Gear]:
        """Strikes him off, unless he has gone or been freed, and returns what he leaves."""
        fate = option.fate if option else "dead"
        if fate == "held" or not sequence.roster.has(self.warrior):
            return []
        _, captive = sequence.roster.find(self.warrior)
        if captive.captor is None:
            return []
        fire_for(sequence, "lost_to_captors", captive.id)
        if not sequence.roster.has(captive.id):
            return []
        group, _ = sequence.roster.find(captive.id)
        cause = f"{(option.done or 'taken') if option else 'killed'} by {captive.captor.name}"
        release(sequence, captive.id, quietly=True)
        sequence.apply(WarriorLeft(warrior=captive.id, name=captive.name, fate=fate, cause=cause))
        return [gear for gear in group.gear if gear.movable]

    def _return(self, sequence: RuleSequence, captive: Warrior, captor: Roster | None) -> None:
        gold, what = self.gold if self.fate == "ransom" else 0, f"{captive.name}'s ransom"
        givers = (captor, sequence.rosters[self.owner] if self.fate == "exchange" else None)
        for giver in givers:
            if why := why_never_freed(giver, sequence.rules):
                sequence.forbid(why)
        with sequence.as_warband(self.owner):
            release(sequence, captive.id)
            sequence.pay(gold, what)
        if captor is None:
            return
        with sequence.as_warband(captor.id):
            if gold:
                sequence.apply(GoldChanged(by=gold, why=what))
            if self.fate == "exchange":
                theirs = [w for w in held_by(self.owner, captor) if w.id == self.exchanged]
                if not theirs:
                    raise Refusal(f"An exchange needs a captive of {captor.name} to give back.")
                release(sequence, theirs[0].id)
