"""Two models of a battle set against each other, and their odds as a page shows them."""

from dataclasses import dataclass
from fractions import Fraction

from battles.forms.odds import TICKS, OddsQuery
from battles.line_up import rosters_at_the_start
from battles.models.battle import Battle
from rules.core.ruleset import Rules
from rules.core.words import listed
from rules.fighting.chances import Blow, Outcome
from rules.fighting.charts import NEVER
from rules.fighting.clash import Clash
from rules.fighting.combatants import Combatant, model, warrior
from rules.perks.fighting import Circumstance
from rules.running.battle import Fighter
from rules.running.subject import Subject
from rules.scenarios.play import Game
from rules.scenarios.presence import departures

OUTCOME_NAMES: dict[Outcome, str] = {
    "out": "Out of action",
    "stunned": "Stunned",
    "knocked_down": "Knocked down",
    "wounded": "Wounded, but standing",
    "unharmed": "Unharmed",
}


def line_ups(game: Game, picked: tuple[str, ...]) -> list[tuple[str, list[Fighter]]]:
    """Each side's models, less those who are gone and not already picked."""
    record = game.record
    gone = departures(record, game.scenario).keys() - set(picked)
    sides = [*((force.name, force.models) for force in record.forces), ("Others", record.creatures)]
    here = [(name, [m for m in models if m.id not in gone]) for name, models in sides]
    return [(name, models) for name, models in here if models]


def _rules_of(battle: Battle) -> Rules:
    """A battle that began before its campaign had battle rules borrows today's."""
    return battle.rules if battle.rules.names("battle_rule") else battle.campaign.rules


def clash_of(battle: Battle, game: Game, query: OddsQuery) -> Clash:
    rules, rosters = _rules_of(battle), rosters_at_the_start(battle)

    def combatant(uid: str) -> Combatant:
        fighter = game.model(uid)
        roster = next((roster for roster in rosters if roster.has(uid)), None)
        if roster is None or uid in game.shapes:
            return model(game.as_now(fighter), rules)
        return warrior(Subject(roster, rules, uid, game.record))

    return Clash(
        attacker=combatant(query.attacker).without(query.left_out[0]),
        target=combatant(query.target).without(query.left_out[1]),
        rules=rules,
        circumstances=query.circumstances,
        grip_id=query.grip,
        guard_id=query.guard,
        wounds_lost=query.wounds_lost,
    )


def ticks_offered(clash: Clash, query: OddsQuery) -> dict[Circumstance, str]:
    """The circumstances that some rule of the two warriors, or some battle rule, asks about."""
    sources = (*clash.attacker.sources, *clash.target.sources)
    asked = {case for s in sources for perk in s.perks for case in (*perk.during, *perk.unless)}
    asked |= {"charging", *query.ticks}
    return {tick: label for tick, label in TICKS[query.phase].items() if tick in asked}


@dataclass(frozen=True)
class OutcomeChance:
    name: str
    exact: Fraction

    @property
    def percent(self) -> str:
        """Only what is certain or impossible reads as 100% or 0%."""
        if self.exact in (0, 1):
            return f"{100 * self.exact}%"
        return f"{max(0.1, min(99.9, float(100 * self.exact))):.1f}%"

    @property
    def per_mille(self) -> int:
        return round(1000 * self.exact)

    @property
    def fraction(self) -> str:
        return str(self.exact) if 1 < self.exact.denominator < 100_000 else ""


def chances_shown(clash: Clash) -> list[OutcomeChance]:
    odds = clash.odds()
    return [
        OutcomeChance(name, odds[outcome])
        for outcome, name in OUTCOME_NAMES.items()
        if odds[outcome] or outcome != "wounded"
    ]


@dataclass(frozen=True)
class Scores:
    blow: Blow
    hit: str
    wound: str
    save: str
    remarks: str


def scores_shown(clash: Clash) -> list[Scores]:
    return [] if clash.slays else [_scores(blow, clash) for blow in clash.blows]


def _score(needed: int | None) -> str:
    if needed is None or needed == 1:
        return "Auto"
    return "–" if needed >= NEVER else f"{needed}+"


def _scores(blow: Blow, clash: Clash) -> Scores:
    remarks = ["misses rolled again"] if blow.reroll_misses and blow.hit else []
    if clash.stand.parries and blow.hit:
        remarks.append("can be parried" if blow.can_be_parried else "cannot be parried")
    remarks += (f"dodged on {score}+" for score in blow.dodges)
    remarks += (f"a further {score}+ save" for score in blow.wards)
    return Scores(blow, _score(blow.hit), _score(blow.wound), _score(blow.save), listed(remarks))
