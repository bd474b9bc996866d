"""Reads a scenario's parts back in plain words, so that a club's own gets a briefing too."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.ruleset import Rules
from rules.core.tables import Table
from rules.core.traits import guard_words, sentence
from rules.core.values import STATS
from rules.core.words import counted, listed
from rules.scenarios.experience import xp_of
from rules.scenarios.parts import (
    Affliction,
    Award,
    Creature,
    Objective,
    Part,
    Reading,
    Reward,
    RolledPart,
    RoutRule,
    SetupStep,
    TurnEvent,
)
from rules.scenarios.scenario import Scenario

Profile = tuple[tuple[str, int | str], ...]

_SCORED = {
    "deed": "Scored once, by the first warband to do it.",
    "marker": "Scored by whoever carries it at the end.",
    "each_warrior": "",
    "first_warrior": "Only one warrior can score it.",
    "count_for_warband": "",
    "count_for_warrior": "Counted for each warrior.",
}
_STEPS = {
    "roll_off": "Roll off.",
    "fewer_warriors_defend": "The side with the fewest warriors defends.",
    "more_warriors_defend": "The side with the most warriors defends.",
    "lowest_rating_defends": "The side with the lowest rating defends.",
    "highest_rating_defends": "The side with the highest rating defends.",
    "highest_roll_defends": "Roll off, and the highest defends.",
}
_XP_TO = {"anyone": "", "heroes": " for a hero", "each_group_once": ", once for a group"}


@dataclass(frozen=True)
class BriefingLine:
    name: str
    text: str
    # The choices that it depends on.
    condition: str = ""
    table: Table | None = None
    profile: Profile = ()
    results: tuple[Reading, ...] = ()


@dataclass(frozen=True)
class ScenarioBriefing:
    scenario: Scenario
    rules: Rules

    def sections(self) -> Iterator[tuple[str, list[BriefingLine]]]:
        scenario = self.scenario
        sections = {
            "Set-up": [*self._least_rating(), *(self._step(step) for step in scenario.setup)],
            "Special rules": [
                *(self._line(rule, _roll(rule)) for rule in scenario.special_rules),
                *(self._affliction(part) for part in scenario.afflictions if not part.creature),
            ],
            "Turn by turn": [self._event(event) for event in scenario.events],
            "Who else is there": [
                *(self._creature(creature) for creature in scenario.creatures),
                *(self._affliction(part) for part in scenario.afflictions if part.creature),
            ],
            "Objectives": [self._objective(objective) for objective in scenario.objectives],
            "How it ends": list(self._endings()),
            "Experience": [self._award(award) for award in scenario.awards],
            "Rewards": list(self._rewards()),
            "Options": [
                BriefingLine(
                    option, f"{usual.name}, unless you agree on: {'; '.join(c.name for c in rest)}."
                )
                for option, (usual, *rest) in scenario.options.items()
                if rest
            ],
        }
        return ((title, lines) for title, lines in sections.items() if lines)

    def _line(
        self, part: Part, *more: str, table: Table | None = None, profile: Profile = ()
    ) -> BriefingLine:
        chosen = (
            f"“{choice.name}”" for choice in self.scenario.choices if choice.slug in part.only_with
        )
        condition = f"Only with {listed(chosen, 'or')}." if part.only_with else ""
        text = " ".join(filter(None, (part.text, *more)))
        results = part.results if isinstance(part, RolledPart) else ()
        return BriefingLine(part.name, text, condition, table, profile, results)

    def _step(self, step: SetupStep) -> BriefingLine:
        usual = _STEPS.get(step.how, "") if step.how == "roll_off" or not step.text else ""
        text = step.text or (sentence(step.effects, self.rules) if step.effects else "")
        told = step.but(text=f"{usual} {text}".strip())
        return self._line(told, _roll(step), table=self.rules.find(Table, step.table))

    def _event(self, event: TurnEvent) -> BriefingLine:
        chances = [f"turn {chance.turn} {_odds(chance.needs)}" for chance in event.chances]
        when = (
            f"It happens once, on a D6 at the start of {listed(chances, 'or')}." if chances else ""
        )
        once = event.roll and event.rolled == "once"
        if event.rolled == "to_wound" and not event.text:
            return self._line(event, f"A Strength {event.strength} hit.")
        begins = f"From turn {event.from_turn}." if event.from_turn > 1 else ""
        adds = "Add 1 for each turn since it began." if event.adds_turns else ""
        return self._line(event, begins, when, _roll(event) if once else "", adds)

    def _creature(self, creature: Creature) -> BriefingLine:
        number = f"There are {creature.number}." if creature.number > 1 else ""
        if creature.per_warband:
            number = f"{creature.number} for each warband."
        more_xp = " more" if creature.counts_as_enemy else ""
        most = f", up to {creature.most_bonus_xp} in all" if creature.most_bonus_xp else ""
        bonus = f"A hero who fells one earns {creature.bonus_xp}{more_xp} experience{most}."
        if not creature.bonus_xp:
            bonus = "" if creature.counts_as_enemy else "Felling one earns no experience."
        profile = tuple((stat, creature.profile.get(stat, "–")) for stat in STATS)
        told = [
            f"On its last Wound it has a {creature.last_save}+ save." if creature.last_save else "",
            "Half of them fire in a turn, and none twice running." if creature.volleys else "",
        ]
        return self._line(
            creature,
            *([] if creature.text else told),
            creature.how_many or number,
            f"On the {creature.fights_for}’s side." if creature.fights_for else "",
            bonus,
            f"Worth {counted(creature.points, 'victory point')}." if creature.points else "",
            profile=profile if creature.profile else (),
        )

    def _affliction(self, affliction: Affliction) -> BriefingLine:
        effects = "" if affliction.text else sentence(affliction.effects, self.rules)
        return self._line(affliction, effects, table=self.rules.find(Table, affliction.table))

    def _objective(self, objective: Objective) -> BriefingLine:
        most = f" (at most {objective.most_shards})" if objective.most_shards else ""
        worth = [
            counted(objective.points, "victory point") if objective.points else "",
            f"{objective.xp} experience{_XP_TO[objective.xp_to]}" if objective.xp else "",
            f"{counted(objective.shards, 'shard')}{most}" if objective.shards else "",
        ]
        return self._line(
            objective,
            f"There are {objective.number}." if objective.number else "",
            f"Each warband rolls {objective.rolled}." if objective.rolled else "",
            _SCORED[objective.scored],
            "A side counts no more than it has models standing." if objective.needs_a_model else "",
            {"anyone": "", "no_animals": "Animals cannot.", "heroes": "Heroes only."}[
                objective.who
            ],
            f"For the {objective.role} only." if objective.role else "",
            f"Worth {listed(filter(None, worth))}." if any(worth) else "",
            sentence(objective.effects, self.rules) if objective.effects else "",
            "The organiser may name a table for them to roll on." if objective.club_table else "",
        )

    def _least_rating(self) -> Iterator[BriefingLine]:
        if least := self.scenario.least_rating:
            yield BriefingLine("Veterans only", f"Every warband needs a rating of {least} or more.")

    def _endings(self) -> Iterator[BriefingLine]:
        scenario = self.scenario
        sides = scenario.sides
        for role in ("attacker", "defender"):
            if any(rule.role for rule in scenario.routs):
                yield BriefingLine(f"Rout: the {role}", self._rout(scenario.rout_rule(role)))
        rout = (
            "" if any(rule.role for rule in scenario.routs) else self._rout(scenario.rout_rule(""))
        )
        if first := [event.name for event in scenario.events if event.allows_routs]:
            rout += f" Nobody routs until this has happened: {listed(first)}."
        if rout:
            yield BriefingLine("Rout", rout.strip())
        if sides.commander_ends:
            yield BriefingLine(
                sides.commander, "A side loses when he falls. If both fall at once, it is a draw."
            )
        for creature in scenario.creatures:
            if winner := creature.fall_wins_for:
                alone = creature.number == 1 and not creature.per_warband
                slayer = "side that felled it" if alone else "side that felled most"
                yield self._line(
                    Part(name=creature.name, only_with=creature.only_with),
                    f"Once {'it is' if alone else 'all are'} out of action,",
                    f"the {slayer if winner == 'slayer' else winner} wins.",
                )
        yield from (self._line(ending.but(text=ending.explained)) for ending in scenario.endings)
        for objective in scenario.objectives:
            if objective.wins_at:
                times = f" {objective.wins_at} times" if objective.wins_at > 1 else ""
                standing = (
                    " Those out of action do not count."
                    if objective.scored == "each_warrior"
                    else ""
                )
                yield BriefingLine(
                    objective.name, f"A side that scores this{times} wins at once.{standing}"
                )
            if objective.wins_with_all:
                yield BriefingLine(
                    objective.name, "A side wins when all its remaining models have."
                )
        if scenario.turn_limit:
            agreed = ", unless the players agree otherwise" if scenario.agreed_turn_limit else ""
            yield BriefingLine("Time", f"It lasts {counted(scenario.turn_limit, 'turn')}{agreed}.")
        if scenario.most_points_wins:
            each_enemy = counted(scenario.points_per_enemy, "point")
            kills = f" Each enemy warrior felled is worth {each_enemy}."
            level = "are a draw" if scenario.rout_loses else "go to a side that did not rout"
            words = f"The side with the most wins. Level scores {level}."
            yield BriefingLine(
                "Victory points", words + (kills if scenario.points_per_enemy else "")
            )

    def _rout(self, rule: RoutRule) -> str:
        scenario = self.scenario
        who = scenario.sides.called if scenario.sides.as_one else "warband"
        share = {25: "a quarter", 50: "half"}.get(rule.percent, f"{rule.percent}%")
        losses = f"once {share} of its models are out of action"
        if rule.tests:
            fails = "loses" if scenario.rout_loses else "leaves the table"
            held = "" if rule.by_choice else " It cannot rout by choice."
            on = f" on an unmodified Leadership of {rule.leadership}" if rule.leadership else ""
            words = f"A {who} tests{on} {losses}, and {fails} if it fails.{held}"
        elif rule.by_choice:
            loses = ", and then loses" if scenario.rout_loses else ""
            words = f"There are no Rout tests. A {who} may rout by choice {losses}{loses}."
        else:
            return "There are no Rout tests, and no routs by choice."
        if rule.by_choice and rule.by_choice_at:
            words += f" It may rout by choice as soon as {rule.by_choice_at} are out of action."
        mainstay = scenario.creature(rule.while_standing)
        if mainstay or rule.while_led:
            whose = f"the {mainstay.name}" if mainstay else "its leader"
            words += f" The usual rules return once {whose} is out of action."
        return words if scenario.rout_loses else f"{words} A rout does not decide who wins."

    def _award(self, award: Award) -> BriefingLine:
        commander = self.scenario.sides.commander
        side = f", on the {award.role}’s side" if award.role else ""
        who = "a warrior" if award.henchmen_too else "a hero"
        words = {
            "surviving": "each hero, hired sword and henchman group that lives",
            "winning_leader": "the leader of each winning warband",
            "winning_hero": "each hero of a winning warband",
            "winning": "each hero, hired sword and henchman group of a winning warband",
            "standing": "each hero, hired sword and henchman group not put out of action",
            "winning_commander": f"the winning {commander}, in place of a leader’s award",
            "each_enemy_felled": f"{who}, for each enemy he puts out of action",
            "felling_commander": f"{who} who fells the enemy {commander}",
        }
        return self._line(award, f"+{xp_of(award, self.rules)} to {words[award.earned_by]}{side}.")

    def _rewards(self) -> Iterator[BriefingLine]:
        if most := self.scenario.shards_for_lead:
            yield BriefingLine(
                "Wyrdstone", f"The winner gains a shard for each point of his lead, up to {most}."
            )
        yield from (self._reward(reward) for reward in self.scenario.rewards)
        if self.scenario.agreed_prize:
            yield BriefingLine("Prize", "The organiser may set one for the winners.")

    def _reward(self, reward: Reward) -> BriefingLine:
        objective = self.scenario.objective(reward.objective)
        scored = f", if they scored “{objective.name}”" if objective else ""
        shared = "Allies share one, which is paid to the first of them." if reward.shared else ""
        if reward.text and not objective:
            return self._line(reward, shared)
        role = f" on the {reward.role}’s side" if reward.role else ""
        guards = f", {guard_words(reward.when, self.rules)}" if reward.when else ""
        injuring = f"For this battle’s injuries: {sentence(reward.injuring, self.rules)}"
        exploring = f"In this exploration: {sentence(reward.exploring, self.rules)}"
        return self._line(
            reward,
            f"For {reward.to.replace('_', ' ')}{role}{scored}{guards}.",
            sentence(reward.effects, self.rules) if reward.effects and not reward.text else "",
            injuring if reward.injuring and not reward.text else "",
            exploring if reward.exploring and not reward.text else "",
            shared,
        )


def _roll(part: RolledPart) -> str:
    return f"Roll {part.roll} {part.counts}".strip() + "." if part.roll else ""


def _odds(needs: int) -> str:
    if needs <= 1:
        return "for certain"
    return f"on a {needs}+" if needs < 6 else f"on a {needs}"
