"""The view model of the table companion."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from django.http import QueryDict

from battles.companion.kit import TableKit
from battles.companion.tiles import Tile, Tiles
from rules.core.words import counted
from rules.effects.odds import show
from rules.running.battle import Fighter, Force
from rules.scenarios.battle_tables import events_in_words
from rules.scenarios.endings import Reached, endings_reached, winners_by
from rules.scenarios.muster import side_warnings
from rules.scenarios.parts import Objective
from rules.scenarios.play import Game
from rules.scenarios.roles import RANKINGS
from rules.scenarios.rolling import Ask, Prompt
from rules.scenarios.routs import Nerve, nerves
from rules.scenarios.scoring import (
    asks_places,
    recorded_winners,
    result_words,
    sudden_winners,
    victory_points,
    winning_teams,
)
from rules.scenarios.setting_up import number_of, roles_at_the_table, rows_rolled, setup_prompts
from rules.scenarios.taps import MOST_TURNS
from rules.scenarios.turns import (
    creatures_present,
    in_turn,
    reinforcements_of,
    turn_prompts,
    waiting_to_be_drawn,
)

# With more models than this, tiles leave their profiles to the panel.
CROWDED = 48


@dataclass
class Picker:
    """Models to tick, and the button that saves them."""

    name: str
    legend: str
    tap: str
    label: str
    models: list[tuple[Fighter, bool]]


@dataclass
class PromptCard:
    prompt: Prompt
    # The dice now due, each with what was typed for it.
    due: list[tuple[Ask, str]]
    how: str = ""
    # Its position, for a set-up step.
    step: int | None = None
    done: bool = False
    pickers: list[Picker] = field(default_factory=list)


class Board:
    def __init__(
        self,
        game: Game,
        typed: QueryDict | None = None,
        *,
        kits: Mapping[str, TableKit] | None = None,
        may: bool = False,
    ) -> None:
        """`typed` is a refused form, whose values are shown again."""
        self.game, self.record, self.scenario = game, game.record, game.scenario
        self.turn, self.typed = game.play.turn, typed or QueryDict()
        self.teams = [(team, game.record.team_name(team)) for team in game.record.teams]
        self.warnings = side_warnings(game.record, game.scenario)
        self.crowded = sum(1 for _ in game.record.models()) > CROWDED
        self.last_turn = game.scenario.turn_limit or MOST_TURNS
        self._tiles = Tiles(game, kits or {}, may=may, selected=self.typed.get("by", ""))

    def _card(self, prompt: Prompt) -> PromptCard:
        return PromptCard(prompt, [(ask, self.typed.get(ask.key, "")) for ask in prompt.due])

    def setup(self) -> list[PromptCard]:
        game, cards = self.game, [self._card(prompt) for prompt in setup_prompts(self.game)]
        for index, (step, card) in enumerate(zip(self.scenario.setup, cards, strict=False)):
            card.step, card.how = index, step.how
            if step.how == "choose_starting_models":
                card.pickers = [self._starters(force) for force in self.record.forces]
        for card in cards:
            card.done = card.step in game.play.done or {
                "half_must_be_woods": bool(game.play.pieces),
                "pick_attacker": game.record.attacker is not None,
                "pick_defender": bool(card.prompt.results),
                "choose_starting_models": len(game.play.starting) == len(self.record.forces),
            }.get(card.how, bool((card.prompt.asks or card.how in RANKINGS) and not card.due))
        return cards

    def _starters(self, force: Force) -> Picker:
        name = f"start-{force.warband}"
        chosen = self.typed.getlist(name) or self.game.play.starting.get(force.warband, ())
        models = [(model, model.id in chosen) for model in force.models]
        label = f"Start {force.name} with these"
        return Picker(name, force.name, f"start:{force.warband}", label, models)

    @cached_property
    def events(self) -> list[PromptCard]:
        cards = {prompt.key: self._card(prompt) for prompt in turn_prompts(self.game)}
        for force in self.record.forces:
            arrival = reinforcements_of(self.game, force)
            if arrival and arrival.to_draw:
                picker = Picker(
                    f"arrive-{force.warband}",
                    f"Draw {counted(arrival.to_draw, 'model')} at random",
                    f"arrive:{self.turn}:{force.warband}",
                    "These arrive",
                    [(model, False) for model in waiting_to_be_drawn(self.game, force)],
                )
                cards[arrival.prompt.key].pickers = [picker]
        return list(cards.values())

    def rolls_ahead(self) -> list[Prompt]:
        """The rolls of this turn and the next, for a phone that cannot ask which is due."""
        now = (card.prompt for card in self.events)
        prompts = (*now, *turn_prompts(self.game.but(turn=self.turn + 1)))
        return list({in_turn(prompt.key, 0): prompt for prompt in prompts if prompt.asks}.values())

    def places(self) -> list[tuple[int, str, str]]:
        """Each team with its name and what was typed, where the campaign scores places."""
        teams = self.teams if asks_places(self.record, self.game.rules) else []
        return [(team, name, self.typed.get(f"place-{team}", "")) for team, name in teams]

    def standing_rules(self) -> list[str]:
        rows = [f"{row.name}: {row.text}" for row in rows_rolled(self.game)]
        return [*events_in_words(self.record, self.game.rules), *rows]

    def tally(self) -> list[tuple[str, int]]:
        if not self.scenario.has_points:
            return []
        points = victory_points(self.record, self.scenario)
        return [(name, points[team]) for team, name in self.teams]

    def offers(self) -> list[tuple[Objective, Force, str]]:
        taken = {score.objective for score in self.record.scores}
        return [
            (objective, self.record.force(offer.warband), offer.why)
            for offer in self.game.play.offers
            if offer.objective not in taken
            and (objective := self.scenario.objective(offer.objective))
        ]

    def deeds(self) -> list[tuple[Objective, Force | None]]:
        scorers = {
            score.objective: self.record.force(score.warband) for score in self.record.scores
        }
        return [(o, scorers.get(o.slug)) for o in self.scenario.objectives if o.scored == "deed"]

    @cached_property
    def markers(self) -> list[tuple[str, Fighter | None, str]]:
        """Each marker with its carrier, and the tap that drops it."""
        carriers = {(score.objective, score.number): score.warrior for score in self.record.scores}
        return [
            (
                objective.marker_name(n),
                self.record.fighter(carriers.get((objective.slug, n), "")),
                f"marker:{objective.slug}:{n}",
            )
            for objective in self.scenario.objectives
            if objective.scored == "marker"
            for n in objective.markers[: number_of(self.game, objective)]
        ]

    def counts(self) -> list[tuple[Objective, list[tuple[Force, str, object, object]]]]:
        """Each counted objective, with every warband's field name, value and saved value."""
        known = {f"count-{s.objective}-{s.warband}": s.count for s in self.record.scores}
        values = {**known, **self.typed.dict()}
        return [
            (
                objective,
                [
                    (force, name, values.get(name, ""), known.get(name, ""))
                    for force in self.record.forces
                    for name in [f"count-{objective.slug}-{force.warband}"]
                ],
            )
            for objective in self.scenario.objectives
            if objective.scored == "count_for_warband"
        ]

    @cached_property
    def nerves(self) -> list[tuple[Nerve, str, str]]:
        """Each side's nerve, with its losses and its chance of passing in words."""
        return [
            (nerve, f"{float(nerve.losses):g}", show(nerve.chance)) for nerve in nerves(self.game)
        ]

    def jumps(self) -> list[tuple[str, str]]:
        """Links to what is waiting, and to each warband where there are many."""
        jumps: list[tuple[str, str]] = []
        if self.over:
            return jumps
        if any(card.due or card.pickers for card in self.events):
            jumps.append(("Dice are due", "this-turn"))
        if any(nerve.must_test for nerve, _, _ in self.nerves):
            jumps.append(("A Rout test is due", "routs"))
        forces = self.record.forces if len(self.record.forces) > 3 else ()
        return jumps + [(force.name, f"force-{force.warband}") for force in forces]

    def forces(self) -> list[tuple[Force, list[Tile]]]:
        tile = self._tiles.tile
        return [(f, [tile(model, f) for model in f.models]) for f in self.record.forces]

    def creatures(self) -> list[Tile]:
        return [self._tiles.tile(creature, None) for creature in creatures_present(self.game)]

    @cached_property
    def outcome(self) -> str:
        """The result if the battle ended now, where the record decides it."""
        winners = recorded_winners(self.record)
        winners = winning_teams(self.record, self.scenario) if winners is None else winners
        return "" if winners is None else result_words(self.record, winners)

    @cached_property
    def over(self) -> bool:
        return sudden_winners(self.record, self.scenario) is not None

    @cached_property
    def _reached(self) -> list[Reached]:
        if self.over or not any(ending.percent for ending in self.scenario.endings):
            return []
        return list(endings_reached(self.record, self.scenario, roles_at_the_table(self.game)))

    @cached_property
    def ending_reached(self) -> str:
        return " ".join(reached.words(self.record) for reached in self._reached)

    @cached_property
    def likely_winners(self) -> set[int]:
        return winners_by(self._reached, self.record)
