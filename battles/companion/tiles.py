"""One model on the companion: how it stands, and the buttons that apply to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string

from battles.companion.kit import TableKit
from rules.core.values import STATS
from rules.running.battle import Fighter, Force
from rules.scenarios.blows import LAST_SAVE, calls, last_save
from rules.scenarios.consistency import why_not_score
from rules.scenarios.facts import fact_kinds
from rules.scenarios.muster import candidates_to_command
from rules.scenarios.play import Game
from rules.scenarios.presence import absences
from rules.scenarios.setting_up import number_of
from rules.scenarios.turns import volley

# One who has left the table is shown with the objective that he left by.
_STATES = {"out": "Out of action", "routed": "Routed", "reserve": "In reserve"}
_FLOORED = {"knocked_down": "Knocked down", "stunned": "Stunned"}
MOST_COUNTED = 99


class Button(NamedTuple):
    label: str
    tap: str
    # For one that moves a count: what is counted, by how much, and the most that it can be.
    counts: str = ""
    step: int = 0
    most: int = 0
    disabled: bool = False
    # Offered only without a network, when waiting taps may have made it possible.
    spare: bool = False


@dataclass(unsafe_hash=True)
class Tile:
    """Its HTML is cached by the fields that compare, so its template reads only those."""

    model: Fighter = field(compare=False)
    out: bool
    # Out of action, fled, routed or still in reserve.
    absent: bool
    notes: str
    kit: TableKit | None
    may: bool
    selected: bool
    floored: str
    states: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()
    id: str = field(init=False)
    name: str = field(init=False)
    unit_name: str = field(init=False)
    profile: str = field(init=False)

    def __post_init__(self) -> None:
        self.id, self.name, self.unit_name = self.model.id, self.model.name, self.model.unit_name
        stats = self.model.profile
        self.profile = " ".join([f"{stat}{stats[stat]}" for stat in STATS if stat in stats])

    def say(self, state: str) -> None:
        self.states += (state,)

    def offer(self, *buttons: Button) -> None:
        self.buttons += buttons

    def html(self) -> str:
        return _drawn(self)


@lru_cache(maxsize=500)
def _drawn(tile: Tile) -> str:
    return render_to_string("battles/companion/tile.html", {"tile": tile})


def _counter(name: str, labels: tuple[str, str], tap: str, count: int, most: int) -> list[Button]:
    """A button each way. Both are always there, so that neither takes the other's place."""
    return [
        Button(label, f"{tap}:{count + step}", name, step, most, not 0 <= count + step <= most)
        for label, step in zip(labels, (1, -1), strict=True)
    ]


class Tiles:
    def __init__(
        self, game: Game, kits: Mapping[str, TableKit], *, may: bool, selected: str = ""
    ) -> None:
        self.game, self.record = game, game.record
        self.kits, self.may, self.selected = kits, may, selected
        self.absences, self.firing = absences(game), volley(game)
        self.kinds = fact_kinds(game.record, game.scenario, game.rules)
        self.facts = {(fact.warrior, fact.name): fact.count for fact in game.record.facts}
        self.carriers = {(s.objective, s.number): s.warrior for s in game.record.scores}
        self.markers = [
            (objective, number)
            for objective in game.scenario.objectives
            if objective.scored == "marker"
            for number in objective.markers[: number_of(game, objective)]
        ]
        teams = game.record.teams if game.scenario.sides.commander else ()
        self.candidates = {
            candidate.id for t in teams for candidate in candidates_to_command(game.record, t)
        }

    def tile(self, model: Fighter, force: Force | None) -> Tile:
        game, uid = self.game, model.id
        creature = game.scenario.creature(model.creature)
        model, absence = game.as_now(model), self.absences.get(uid)
        absent = absence is not None
        tile = Tile(
            model,
            out=absence == "out",
            absent=absent,
            notes=creature.text if creature else model.notes,
            kit=None if uid in game.shapes else self.kits.get(uid),
            may=self.may,
            selected=uid == self.selected,
            floored="" if absent else game.play.floored.get(uid, ""),
        )
        if absence in _STATES:
            tile.say(_STATES[absence])
        if tile.floored:
            tile.say(_FLOORED[tile.floored])
        self._add_wounds(tile)
        if uid in self.record.commanders:
            tile.say(game.scenario.sides.commander)
        elif force and force.leader == uid:
            tile.say("Leader")
        if kills := len(self.record.kills(uid)):
            tile.say(f"Felled {kills}")
        self._add_facts(tile)
        self._add_markers(tile)
        for gear in model.usable:
            if gear.slug in self.record.items_used:
                tile.say(f"Used {gear.name}")
            elif absence != "reserve":
                tile.offer(Button(f"Uses {gear.name}", f"used:{uid}:{gear.slug}"))
        if game.play.turn and not absent:
            self._add_rolls(tile)
        if not game.play.turn and force:
            if uid in self.candidates and uid not in self.record.commanders:
                tile.offer(Button(f"Make him {game.scenario.sides.commander}", f"commander:{uid}"))
            if model not in force.beasts:
                tile.offer(Button("Sits this one out", f"left-out:{uid}:true"))
        return tile

    def _add_rolls(self, tile: Tile) -> None:
        game, model = self.game, tile.model

        def once_more(label: str, event: str) -> Button:
            tap = f"test:{event}:{model.id}:{calls(game, event, model) + 1}"
            return Button(label, tap, counts=label, step=1, most=MOST_COUNTED)

        for event in game.scenario.events:
            if event.rolled == "on_failed_leadership" and not model.creature:
                tile.offer(Button(f"Test: {event.name}", f"test:{event.slug}:{model.id}"))
            elif event.rolled == "to_wound":
                tile.offer(once_more(f"Hit by: {event.name}", event.slug))
        if needs := last_save(game, model):
            tile.say(f"Special save {needs}+")
            tile.offer(once_more("Take the special save", LAST_SAVE))
        if model.id in self.firing:
            tile.say("Fires this turn")

    def _add_facts(self, tile: Tile) -> None:
        uid = tile.model.id
        for kind in self.kinds:
            count, tap = self.facts.get((uid, kind.slug), 0), f"noted:{uid}:{kind.slug}"
            if not kind.applies_to(tile.model):
                continue
            if count:
                tile.say(f"{kind.name}: {count}" if kind.counted else kind.name)
            able = self.absences.get(uid) in (None, *kind.excused)
            if able or count:
                counted = (f"{kind.name} +1", f"{kind.name} −1")
                labels = counted if kind.counted else (kind.name, f"Take back “{kind.name}”")
                most = MOST_COUNTED if kind.counted else 1
                more, fewer = _counter(kind.name, labels, tap, count, most if able else count)
                tile.offer(more, fewer if kind.counted else fewer._replace(spare=not count))

    def _add_wounds(self, tile: Tile) -> None:
        uid, wounds = tile.model.id, tile.model.profile.get("W")
        if isinstance(wounds, int) and wounds > 1:
            lost = self.game.play.wounds_lost.get(uid, 0)
            if not tile.absent:
                tile.say(f"{wounds - lost} of {wounds} Wounds")
            labels = ("Loses a Wound", "Regains a Wound")
            buttons = _counter("Wounds lost", labels, f"wounded:{uid}", lost, wounds)
            tile.offer(*(button._replace(spare=tile.absent) for button in buttons))

    def _add_markers(self, tile: Tile) -> None:
        for objective, number in self.markers:
            name, tap = objective.marker_name(number), f"marker:{objective.slug}:{number}"
            carrier = self.carriers.get((objective.slug, number))
            if carrier == tile.model.id:
                tile.say(f"Carries {name}")
                tile.offer(Button(f"Drops {name}", tap))
            elif not why_not_score(tile.model, objective):
                spare = bool(carrier) or tile.absent
                tile.offer(Button(f"Picks up {name}", f"{tap}:{tile.model.id}", spare=spare))
