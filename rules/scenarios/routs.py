"""When a warband, or a whole side, must test for a rout, and how likely it is to pass."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import ceil

from rules.core.words import listed
from rules.perks.battles import RoutReroll
from rules.running.battle import Battle, Fighter, Force
from rules.scenarios.muster import leadership
from rules.scenarios.parts import RoutRule
from rules.scenarios.play import Game
from rules.scenarios.presence import absences
from rules.scenarios.scenario import Scenario
from rules.scenarios.setting_up import roles_at_the_table, row_forbidding_routs
from rules.scenarios.turns import happened_on, sure_test


def threshold(models: int, percent: int = 25) -> int:
    return ceil(Fraction(models * percent, 100))


def lowest_two(faces: Iterable[int]) -> int:
    return sum(sorted(faces)[:2])


def pass_chance(needs: int, dice: int = 2) -> Fraction:
    throws = product(range(1, 7), repeat=dice)
    return Fraction(sum(lowest_two(throw) <= needs for throw in throws), 6**dice)


@dataclass(frozen=True)
class Nerve:
    """How near some forces that test together are to routing. The first stands for them all."""

    forces: list[Force]
    models: int
    # The share of them out of action at which they can rout.
    percent: int
    # The scenario's own figures, or 0: the losses for a rout by choice, and the Leadership.
    gives_up_at: int
    fixed_leadership: int
    # The models out of action, and what they count as toward a test: some are only a half.
    fallen: int
    losses: Fraction
    # Whose Leadership is used. None where it is not known, as for a guest.
    tester: Fighter | None
    # Why they cannot rout now, even by choice.
    barred: str
    # Why only a failed test can rout them.
    held: str
    tests: bool
    passed: bool
    # What can undo a failure this turn; and whether this turn's first roll has already failed.
    second_chances: list[RoutReroll]
    rerolling: bool
    # Those on the table who can give a bonus, each with whether it is in effect.
    rallies: list[tuple[Fighter, bool]]
    # What passes the test if it is the tester's first. The app does not see every one he takes.
    sure_test: str
    # What passes the test for certain: it is the side's first, or the tester never fails.
    sure_rout: str

    @property
    def warband(self) -> str:
        return self.forces[0].warband

    @property
    def name(self) -> str:
        return listed(force.name for force in self.forces)

    @property
    def threshold(self) -> int:
        return threshold(self.models, self.percent)

    @property
    def by_choice_at(self) -> int:
        """The number out of action at which they can rout with no test."""
        sooner = (model.routs_sooner for force in self.forces for model in force.fighters)
        usual = max(min(1, self.threshold), self.threshold - max(sooner, default=0))
        return min(usual, self.gives_up_at or usual)

    @property
    def dice(self) -> int:
        return self.tester.rout_dice if self.tester else 2

    @property
    def routed(self) -> bool:
        return all(force.routed for force in self.forces)

    @property
    def may_rout(self) -> bool:
        lost = max(Fraction(self.fallen), self.losses)
        return lost >= self.by_choice_at and not (self.barred or self.routed)

    @property
    def must_test(self) -> bool:
        return self.may_rout and self.losses >= self.threshold and self.tests and not self.passed

    @property
    def may_give_up(self) -> bool:
        """Whether the players can say that it routs: by choice, or on a test rolled by hand."""
        return self.must_test or (self.may_rout and not self.held)

    @property
    def may_reroll(self) -> bool:
        """Whether a failure is sure to be rolled again."""
        return not self.rerolling and any(chance.certain for chance in self.second_chances)

    @property
    def may_roll(self) -> bool:
        return not self.rerolling or any(not chance.passes for chance in self.second_chances)

    @property
    def reprieves(self) -> list[str]:
        """The second chances that the players must judge for themselves."""
        unsure = (chance for chance in self.second_chances if not chance.certain)
        return list(dict.fromkeys(map(_reprieve_words, unsure)))

    @property
    def reroll_bonus(self) -> int:
        """The least that a re-roll gets, whichever of them the players find to apply."""
        if self.fixed_leadership:
            return 0
        rerolls = [chance for chance in self.second_chances if not chance.passes]
        own = leadership(self.tester) if self.tester else 0
        surest = max((chance.bonus_at(own) for chance in rerolls if chance.certain), default=None)
        least = min((chance.bonus_at(own) for chance in rerolls), default=0)
        return least if surest is None else surest

    @property
    def bonus(self) -> int:
        rallied = max((model.rout_bonus for model, active in self.rallies if active), default=0)
        return rallied + (self.reroll_bonus if self.rerolling else 0)

    @property
    def needs(self) -> int:
        return (self.fixed_leadership or leadership(self.tester)) + self.bonus if self.tester else 0

    @property
    def against(self) -> str:
        return f"Leadership {self.needs - self.bonus}" + (f" + {self.bonus}" if self.bonus else "")

    @property
    def chance(self) -> Fraction:
        if self.sure_rout:
            return Fraction(1)
        first = pass_chance(self.needs, self.dice)
        second = pass_chance(self.needs + self.reroll_bonus, self.dice) if self.may_reroll else 0
        return first + (1 - first) * second


def rout_pools(battle: Battle, scenario: Scenario) -> list[list[Force]]:
    """The forces that test and rout together."""
    if scenario.sides.as_one:
        return list(battle.teams.values())
    return [[force] for force in battle.forces]


def nerves(game: Game) -> list[Nerve]:
    battle, barred = game.record, _why_barred(game)
    absent, roles = absences(game), roles_at_the_table(game)
    tested = []
    for forces in rout_pools(battle, game.scenario):
        rule = _rule_for(game, forces, roles.get(forces[0].team, ""))
        never = "" if rule.tests or rule.by_choice else "It never routs in this scenario."
        held = "" if rule.by_choice else "It cannot rout by choice in this scenario."
        models = [model for force in forces for model in force.models if model.size_percent]
        losses = (Fraction(m.casualty_percent, 100) for m in models if m.id in game.out)
        tester, test = _tester(game, forces, absent), f"{game.play.turn}/{forces[0].warband}"
        rerolling = test in game.play.rout_tests_rerolled
        tested.append(
            Nerve(
                forces=forces,
                models=ceil(Fraction(sum(model.size_percent for model in models), 100)),
                fallen=sum(model.id in game.out for model in models),
                losses=sum(losses, Fraction(0)),
                tester=tester,
                percent=rule.percent,
                gives_up_at=rule.by_choice_at,
                fixed_leadership=rule.leadership,
                barred=barred or never,
                held=_why_held(game, forces, absent) or ("" if never else held),
                tests=rule.tests,
                passed=test in game.play.rout_tests_passed,
                second_chances=_second_chances(game, forces, tester, absent),
                rerolling=rerolling,
                rallies=[
                    (model, model.id in game.play.rallying)
                    for model in models
                    if model.rout_bonus and model.id not in absent and not rule.leadership
                ],
                sure_test=sure_test(game, tester) if tester else "",
                sure_rout=(tester.always_passes if tester else "")
                or _sure_rout(game, forces, absent),
            )
        )
    return tested


def _rule_for(game: Game, forces: list[Force], role: str) -> RoutRule:
    rule = game.scenario.rout_rule(role)
    mainstays = [force.leader for force in forces if rule.while_led]
    mainstays += (c.id for c in game.record.creatures if c.creature == rule.while_standing)
    if mainstays and game.out.issuperset(mainstays):
        return game.scenario.rout_rule(role, lapsed=True)
    return rule


def nerve_of(game: Game, warband: str) -> Nerve:
    force = game.force(warband)
    return next(nerve for nerve in nerves(game) if force in nerve.forces)


def _second_chances(
    game: Game, forces: list[Force], tester: Fighter | None, absent: Container[str]
) -> list[RoutReroll]:
    """Each failure of an earlier turn spent a once-only one, the certain ones first."""
    if tester is None:
        return []
    side = (model for force in forces for model in force.fighters)
    comrades = (model for model in side if model.id != tester.id and model.id not in absent)
    lent = (chance for model in comrades for chance in model.rout_rerolls if chance.comrades)
    chances = sorted((*tester.rout_rerolls, *lent), key=lambda chance: not chance.certain)
    failures = (test.split("/", 1) for test in game.play.rout_tests_rerolled)
    spent = sum(
        warband == forces[0].warband and int(turn) != game.play.turn for turn, warband in failures
    )
    lasting = [chance for chance in chances if not chance.once]
    return [*lasting, *[chance for chance in chances if chance.once][spent:]]


def _sure_rout(game: Game, forces: list[Force], absent: Container[str]) -> str:
    taken = (*game.play.rout_tests_passed, *game.play.rout_tests_rerolled)
    if any(test.endswith(f"/{forces[0].warband}") for test in taken):
        return ""
    present = (model for force in forces for model in force.fighters if model.id not in absent)
    return next((model.sure_rout for model in present if model.sure_rout), "")


def _reprieve_words(chance: RoutReroll) -> str:
    outcome = "can be counted as passed" if chance.passes else "is rolled again"
    if chance.bonus:
        outcome += f" at +{chance.bonus} Leadership"
    if chance.up_to:
        outcome += f" (up to {chance.up_to})"
    return f"A failed test {outcome}" + (f" if {chance.provided}." if chance.provided else ".")


def _why_held(game: Game, forces: list[Force], absent: Container[str]) -> str:
    for force in forces:
        for model in force.fighters:
            if model.holds_while_up and model.id not in absent:
                return f"{model.holds_while_up}: no rout by choice while {model.name} fights on."
            if model.holds_once_down and model.id in game.out:
                return f"{model.holds_once_down}: no rout by choice now that {model.name} is down."
    return ""


def _why_barred(game: Game) -> str:
    if row := row_forbidding_routs(game):
        return f"{row.name}: nobody routs in this battle."
    for event in game.scenario.events:
        if event.allows_routs and event.chances and not happened_on(game, event):
            return f"Nobody routs until this has happened: {event.name}."
    return ""


def _tester(game: Game, forces: list[Force], absent: Container[str]) -> Fighter | None:
    """The side's commander, or else the leader, or else the best of those who are not hired.

    Nobody tests on the Leadership of a stunned warrior.
    """
    battle = game.record
    stunned = {uid for uid, how in game.play.floored.items() if how == "stunned"}
    fit = [game.as_now(f) for force in forces for f in force.fighters if f.id not in absent]
    fit = [fighter for fighter in fit if fighter.takes_rout_tests and fighter.id not in stunned]
    commanders = [
        game.model(uid) for uid in battle.commanders if uid not in absent and uid not in stunned
    ]
    for candidates in (
        [model for model in commanders if battle.team_of(model.id) == forces[0].team],
        [fighter for fighter in fit if any(force.leader == fighter.id for force in forces)],
        [fighter for fighter in fit if fighter.role in ("hero", "henchman")],
    ):
        if candidates:
            best = max(candidates, key=leadership)
            return best if leadership(best) else None
    return None
