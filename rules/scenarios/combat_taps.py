"""What players record about the fighting. These write the battle's record."""

from typing import Literal

from pydantic import Field

from rules.core.refusal import Refusal
from rules.core.values import Count, Slug, Uid
from rules.core.words import counted
from rules.running.battle import Battle, Fact, Fighter
from rules.scenarios.attendance import with_left_out
from rules.scenarios.deeds import causes_in, offer_deeds
from rules.scenarios.facts import fact_kinds
from rules.scenarios.objective_taps import require_role
from rules.scenarios.play import Floored, Game
from rules.scenarios.presence import require_on_table
from rules.scenarios.recording import casualty_of, checked
from rules.scenarios.taps import Tap, recorded


class Felled(Tap):
    """A second tap for the same victim adds only a culprit that the first lacked."""

    kind: Literal["felled"] = "felled"
    victim: Uid
    by: Uid = ""

    def apply(self, game: Game) -> Game:
        battle, victim = game.record, game.model(self.victim)
        by = game.model(self.by).id if self.by not in ("", self.victim) else ""
        casualty, known = casualty_of(battle, victim.id, by), battle.casualty(victim.id)
        if known and (known == casualty or not by):
            return game
        if known and (known.by_warrior or known.creature):
            raise Refusal(f"Already recorded: {self.words(game)} Undo that if it is wrong.")
        require_on_table(game, victim.id, unless=("out",))
        if by and not self._fell_together(game):
            require_on_table(game, by)
        dropped = [score for score in battle.scores if score.warrior == victim.id]
        others = (casualty for casualty in battle.casualties if casualty is not known)
        standing_only = {
            objective.slug for objective in game.scenario.objectives if objective.shards
        }
        game = recorded(
            game,
            casualties=(*others, casualty),
            scores=tuple(score for score in battle.scores if score not in dropped),
            facts=tuple(
                f for f in battle.facts if not (f.warrior == victim.id and f.name in standing_only)
            ),
        )
        causes = causes_in(game.record, casualty)
        if dropped and casualty.by_warrior:
            causes["carrier_felled"] = f"{victim.name} was carrying a marker."
        for cause, why in causes.items():
            game = offer_deeds(game, cause, casualty.by_warband, why)
        return game

    def _fell_together(self, game: Game) -> bool:
        """A warrior can take his killer with him, as one with corrosive blood may."""
        own_fall = game.record.casualty(self.by)
        is_warrior = game.record.force_of(self.by) is not None
        return is_warrior and own_fall is not None and own_fall.by_warrior == self.victim

    def words(self, game: Game) -> str:
        casualty, victim = game.record.casualty(self.victim), game.named(self.victim)
        culprit = casualty and game.record.fighter(casualty.by_warrior)
        name = game.named(culprit.id) if culprit else casualty and casualty.by_creature
        return f"{name} put {victim} out of action." if name else f"{victim} is out of action."


class Wounded(Tap):
    kind: Literal["wounded"] = "wounded"
    warrior: Uid
    lost: Count

    def apply(self, game: Game) -> Game:
        model = game.model(self.warrior)
        wounds = model.profile.get("W")
        if game.play.wounds_lost.get(model.id, 0) == self.lost:
            return game
        require_on_table(game, model.id)
        if not isinstance(wounds, int) or self.lost > wounds:
            raise Refusal(f"{model.name} has no more Wounds to lose.")
        lost = {**game.play.wounds_lost, model.id: self.lost}
        return game.but(wounds_lost={uid: count for uid, count in lost.items() if count})

    def words(self, game: Game) -> str:
        return f"{game.named(self.warrior)} is {counted(self.lost, 'Wound')} down."


class Marked(Tap):
    """He is knocked down or stunned, or with neither, on his feet."""

    kind: Literal["marked"] = "marked"
    warrior: Uid
    floored: Floored | None = None

    def apply(self, game: Game) -> Game:
        model = game.model(self.warrior)
        if game.play.floored.get(model.id) == self.floored:
            return game
        require_on_table(game, model.id)
        others = {uid: how for uid, how in game.play.floored.items() if uid != model.id}
        return game.but(floored=others | {model.id: self.floored} if self.floored else others)

    def words(self, game: Game) -> str:
        how = self.floored.replace("_", " ") if self.floored else "on his feet"
        return f"{game.named(self.warrior)} is {how}."


class FactNoted(Tap):
    kind: Literal["noted"] = "noted"
    warrior: Uid
    fact: Slug
    count: int = Field(1, ge=0, le=99, title="The count")

    def apply(self, game: Game) -> Game:
        battle, model = game.record, game.model(self.warrior)
        kinds = fact_kinds(battle, game.scenario, game.rules)
        kind = next((kind for kind in kinds if kind.slug == self.fact), None)
        if kind is None or not (kind.applies_to(model) or game.scenario.objective(self.fact)):
            raise Refusal(f"This battle does not record that about {model.name}.")
        count = self.count if kind.counted else min(self.count, 1)
        if battle.fact(model.id, self.fact) == count:
            return game
        objective = game.scenario.objective(self.fact)
        if count:
            require_on_table(game, model.id, unless=kind.excused)
        if objective and self.count:
            require_role(game, objective, battle.team_of(model.id))
        facts = [f for f in battle.facts if (f.warrior, f.name) != (model.id, self.fact)]
        if count:
            facts.append(Fact(warrior=model.id, name=self.fact, count=count))
        after = recorded(game, facts=tuple(facts))
        if after.shapes.get(model.id) == game.shapes.get(model.id):
            return after
        # A new shape begins with all of its Wounds.
        wounds_lost = {uid: lost for uid, lost in game.play.wounds_lost.items() if uid != model.id}
        return after.but(wounds_lost=wounds_lost)

    def words(self, game: Game) -> str:
        kinds = fact_kinds(game.record, game.scenario, game.rules)
        kind = next(kind for kind in kinds if kind.slug == self.fact)
        state = f" ({self.count})" if kind.counted else "" if self.count else " (no longer)"
        return f"{game.named(self.warrior)}: {kind.name}{state}."


class ItemUsed(Tap):
    kind: Literal["used"] = "used"
    warrior: Uid
    gear: Uid

    def apply(self, game: Game) -> Game:
        if all(item.slug != self.gear for item in game.model(self.warrior).usable):
            raise Refusal(f"{game.model(self.warrior).name} has no such item to use.")
        require_on_table(game, self.warrior, unless=("out", "left", "routed"))
        return recorded(game, items_used=(*game.record.items_used, self.gear))

    def words(self, game: Game) -> str:
        item = next(gear.name for gear in game.model(self.warrior).usable if gear.slug == self.gear)
        return f"{game.named(self.warrior)} uses {item}."


class CommanderNamed(Tap):
    kind: Literal["commander"] = "commander"
    warrior: Uid

    def apply(self, game: Game) -> Game:
        battle = game.record
        if not game.scenario.sides.commander:
            raise Refusal(f"The sides in {game.scenario.name} have no commanders.")
        team = battle.team_of(game.model(self.warrior).id)
        replaced = [uid for uid in battle.commanders if battle.team_of(uid) == team]
        if replaced == [self.warrior]:
            return game
        for uid in (*replaced, self.warrior):
            require_on_table(game, uid, unless=("reserve",))
        others = (uid for uid in battle.commanders if battle.team_of(uid) != team)
        return recorded(game, commanders=(*others, self.warrior))

    def words(self, game: Game) -> str:
        return f"{game.named(self.warrior)} is the {game.scenario.sides.commander}."


class LeftOut(Tap):
    kind: Literal["left_out"] = "left_out"
    warrior: Uid
    sits_out: bool = True

    def apply(self, game: Game) -> Game:
        name = self._fighter(game).name
        if self.sits_out and game.play.turn:
            raise Refusal(f"The battle has begun. Say on the short form that {name} sat it out.")
        left_out = {absentee.id for force in game.record.forces for absentee in force.sat_out}
        left_out = left_out | {self.warrior} if self.sits_out else left_out - {self.warrior}
        record = with_left_out(game.record, left_out)
        return game.but(record=checked(record, game.scenario, before=game.record))

    def _fighter(self, game: Game) -> Fighter:
        for force in game.record.forces:
            for fighter in (*force.fighters, *force.sat_out):
                if fighter.id == self.warrior:
                    return fighter
        raise Refusal("That warrior cannot take part in this battle.")

    def words(self, game: Game) -> str:
        return f"{self._fighter(game).name} {'sits this one out' if self.sits_out else 'fights'}."


class Amended(Tap):
    """What a report changed in the record, before its battle was reopened."""

    kind: Literal["amended"] = "amended"
    record: Battle

    def apply(self, game: Game) -> Game:
        return game.but(record=self.record)

    def words(self, game: Game) -> str:
        return "The changes made on the short form."
