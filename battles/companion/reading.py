"""Reads the companion's one form. The button pressed says what to do, as "verb:first:second"."""

from django.http import QueryDict
from pydantic import ValidationError

from battles.companion.tiles import MOST_COUNTED
from battles.forms.report import DRAW, named_winners
from rules.core.dice import parse_dice
from rules.core.refusal import Refusal
from rules.running.answering import DICE
from rules.running.battle import Battle
from rules.scenarios.app_rolls import dice_in_order, dice_taps
from rules.scenarios.combat_taps import FactNoted, Wounded
from rules.scenarios.objective_taps import Counted
from rules.scenarios.play import Game
from rules.scenarios.rolling import Ask
from rules.scenarios.routs import lowest_two, nerve_of
from rules.scenarios.setting_up import number_key, roles_at_the_table, setup_prompts
from rules.scenarios.taps import Tap, prompt_for
from rules.scenarios.turns import in_turn

NOT_A_TAP = "That is not something this page can record. Reload it and try again."
# For each button: the kind of tap, and the fields that follow the verb.
_BUTTONS = {
    "felled": ("felled", "victim"),
    "wounded": ("wounded", "warrior", "lost"),
    "marked": ("marked", "warrior", "floored"),
    "noted": ("noted", "warrior", "fact", "count"),
    "used": ("used", "warrior", "gear"),
    "marker": ("marker", "objective", "number", "warrior"),
    "deed": ("deed", "objective", "warband"),
    "decline": ("declined", "objective", "warband"),
    "count": ("counted", "objective"),
    "count-roll": ("counted", "objective"),
    "commander": ("commander", "warrior"),
    "rout": ("rout", "turn", "warband", "passed"),
    "rout-roll": ("rout", "turn", "warband", "again"),
    "rallied": ("rallied", "warrior", "active"),
    "left-out": ("left_out", "warrior", "sits_out"),
    "step": ("step_done", "step"),
    "terrain": ("terrain",),
    "attacker": ("attacker", "warband"),
    "defender": ("defender", "warband"),
    "start": ("starts_with", "warband"),
    "arrive": ("arrived", "turn", "warband"),
    "turn": ("turn", "turn"),
    "test": ("test", "event", "warrior", "number"),
}


class Pressed:
    def __init__(self, data: QueryDict) -> None:
        self.data = data
        self.verb, *self.arguments = data.get("tap", "").split(":")

    @property
    def key(self) -> str:
        """The tap's own id. Without JavaScript a page has one key, so the button is part of it."""
        if own := self.data.get("id"):
            return own
        key = self.data.get("key", "")
        return key and f"{key}/{self.data.get('tap')}/{self.data.get('by')}"

    @property
    def tap_id(self) -> int:
        return _number("".join(self.arguments), NOT_A_TAP)

    def winners(self, record: Battle) -> list[int] | None:
        ticked = self.data.getlist("result")
        if not set(ticked) <= {DRAW, *map(str, record.teams)}:
            raise Refusal("That side is not in this battle.")
        return named_winners(ticked)

    def places(self, record: Battle) -> dict[int, int]:
        typed = (
            (team, self._typed(f"place-{team}", f"Place of {record.team_name(team)}"))
            for team in record.teams
        )
        return {team: place for team, place in typed if place is not None}

    def taps(self, game: Game) -> list[Tap]:
        if self.verb in ("dice", "roll"):
            return self._dice(game, "".join(self.arguments))
        if self.verb in ("dice-ahead", "roll-ahead"):
            return self._dice_ahead(game, "".join(self.arguments))
        if self.verb not in _BUTTONS:
            raise Refusal(NOT_A_TAP)
        kind, *names = _BUTTONS[self.verb]
        fields = dict(zip(names, self.arguments, strict=False))
        if kind == "rout" and (turn := self.data.get("turn")):
            # The phone may have begun turns since its buttons were drawn.
            fields["turn"] = turn
        try:
            tap = Tap.model_validate({"kind": kind, **fields, **self._inputs(game, fields)})
        except ValidationError as error:
            first = error.errors()[0]
            field = Tap.kinds[kind].model_fields[first["loc"][0]]
            raise Refusal(
                f"{field.title}: {first['msg']}." if field.title else NOT_A_TAP
            ) from error
        return [] if self._is_overtaken(tap, game) else [tap]

    def _is_overtaken(self, tap: Tap, game: Game) -> bool:
        """Another phone has taken the count further, so this tap would move it the wrong way."""
        if isinstance(tap, Wounded):
            change = tap.lost - game.play.wounds_lost.get(tap.warrior, 0)
        elif isinstance(tap, FactNoted):
            change = tap.count - game.record.fact(tap.warrior, tap.fact)
        else:
            return False
        return change * {"1": 1, "-1": -1}.get(self.data.get("step", ""), 0) < 0

    def unsaved(self, game: Game) -> list[Tap]:
        """What is typed and not yet saved, of the figures that the result rests on."""
        taps: list[Tap] = []
        for objective in game.scenario.objectives:
            for prompt in setup_prompts(game):
                if prompt.key == number_key(objective) and (typed := self._typed_dice(prompt.due)):
                    taps += dice_taps(game, prompt.key, typed, None)
            if objective.scored == "count_for_warband":
                counts = self._counts(game, objective.slug)
                taps += [Counted(objective=objective.slug, counts=counts)] if counts else []
        return taps

    def _typed_dice(self, asks: list[Ask]) -> dict[str, int]:
        return {a.key: n for a in asks if (n := self._typed(a.key, a.label)) is not None}

    def _typed(self, name: str, label: str) -> int | None:
        text = self.data.get(name, "").strip()
        return _number(text, f"{label}: type a whole number.") if text else None

    def _dice(self, game: Game, key: str) -> list[Tap]:
        typed = self._typed_dice(prompt_for(game, key).asks)
        if self.verb == "dice" and not typed:
            raise Refusal("Type what the dice showed, or let the app roll.")
        return dice_taps(game, key, typed, DICE if self.verb == "roll" else None)

    def _dice_ahead(self, game: Game, shown_key: str) -> list[Tap]:
        """Dice thrown with no network, typed in the order in which the app would have asked."""
        key = in_turn(shown_key, _number(self.data.get("turn", ""), NOT_A_TAP))
        refusal = f"{prompt_for(game, key).name}: type whole numbers, with spaces between them."
        words = self.data.get(f"ahead-{shown_key}", "").replace(",", " ").split()
        if self.verb == "dice-ahead" and not words:
            raise Refusal("Type what the dice showed, or let the app roll.")
        typed = dice_in_order(game, key, [_number(word, refusal) for word in words])
        return dice_taps(game, key, typed, DICE if self.verb == "roll-ahead" else None)

    def _inputs(self, game: Game, fields: dict[str, str]) -> dict[str, object]:
        """What a tap takes from the form's fields, beyond its button."""
        if self.verb == "felled":
            return {"by": self.data.get("by", "")}
        if self.verb == "terrain":
            pieces, woods = self._typed("pieces", "Pieces"), self._typed("woods", "Woods")
            return {"pieces": pieces or 0, "woods": woods or 0}
        if self.verb in ("start", "arrive"):
            return {"models": self.data.getlist(f"{self.verb}-{fields.get('warband')}")}
        if self.verb == "rout-roll":
            box = f"rout-{fields.get('warband')}"
            typed = self._typed(box if self.data.get(box) else f"ahead-{box}", "Rout test")
            if typed is not None:
                return {"roll": typed}
            dice = nerve_of(game, fields.get("warband", "")).dice
            roll = lowest_two(parse_dice("D6").roll(DICE) for _ in range(dice))
            return {"roll": roll, "by_app": True}
        if self.verb in ("count", "count-roll"):
            return {"counts": self._counts(game, fields.get("objective", ""))}
        return {}

    def _counts(self, game: Game, slug: str) -> dict[str, int]:
        """A box left as the page showed it is not sent back over a newer count."""
        objective, counts = game.scenario.objective(slug), {}
        saved = {s.warband: s.count for s in game.record.scores if s.objective == slug}
        for force in game.record.forces:
            name = f"count-{slug}-{force.warband}"
            count, shown = self._typed(name, force.name), self._typed(f"shown-{name}", force.name)
            if count != shown:
                if (count or 0) > MOST_COUNTED:
                    raise Refusal(f"{force.name}: type a number up to {MOST_COUNTED}.")
                if (count or 0) != saved.get(force.warband, 0):
                    counts[force.warband] = count or 0
            elif self.verb == "count-roll" and force.warband not in saved and objective:
                if objective.role not in ("", roles_at_the_table(game).get(force.team)):
                    continue
                dice = parse_dice(objective.rolled or "0")
                counts[force.warband] = min(MOST_COUNTED, max(0, dice.amount(dice.roll(DICE))))
        return counts


def _number(text: str, refusal: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 16):
        raise Refusal(refusal)
    return int(text)
