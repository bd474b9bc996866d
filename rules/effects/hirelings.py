"""What a rule does to hirelings and their contracts."""

from typing import Literal

from pydantic import Field

from rules.changes.conditions import Noted
from rules.changes.warband import Tallied
from rules.core.hirelings import Hireling
from rules.core.questions import Option
from rules.core.ruleset import Rules
from rules.core.traits import Effect
from rules.core.values import Count, Frozen
from rules.core.words import listed
from rules.market.hiring import take_on, why_not_hire
from rules.running.fates import leave
from rules.running.scope import Scope
from rules.warband.succession import succeed


class GainHireling(Effect):
    kind: Literal["gain_hireling"] = "gain_hireling"
    title = "Gain a hired sword with no hire fee"
    says = "a hired sword that the warband may hire joins with no hire fee"

    def run(self, scope: Scope) -> None:
        sequence = scope.sequence
        options = [
            Option(each.slug, each.name, f"Upkeep {each.upkeep} gc")
            for each in sequence.rules.all(Hireling)
            if not each.persona and not why_not_hire(sequence.roster, sequence.rules, each)
        ]
        options.append(Option("-", "Nobody"))
        chosen = scope.choose(f"{scope.source}: which hired sword joins?", options)
        if chosen != "-":
            take_on(sequence, f"{scope.key}/{chosen}", sequence.rules.get(Hireling, chosen))
        elif len(options) == 1:
            sequence.apply(Noted(text="No hired sword is free to work for the warband."))


class Odds(Frozen):
    gap: Count = Field(title="The enemy's rating is higher by at least")
    needs: int = Field(ge=1, le=6, title="He comes on a D6 of")


class AidsTheWeak(Effect):
    """The gap is from the warband's rating without him to that of its strongest enemy."""

    kind: Literal["aids_the_weak"] = "aids_the_weak"
    title = "Come only against a stronger enemy"
    personal = True

    odds: tuple[Odds, ...] = ()

    def run(self, scope: Scope) -> None:
        sequence, battle = scope.sequence, scope.sequence.battle
        if battle is None:
            return
        own = battle.force(sequence.roster.id).rating - scope.group.rating - scope.group.xp
        gap = max((enemy.rating for enemy in battle.enemies(sequence.roster.id)), default=0) - own
        needs = min((each.needs for each in self.odds if gap >= each.gap), default=None)
        if needs is None or scope.roll("D6", scope.source, help=f"{needs} or more") < needs:
            why = "the enemy is not strong enough" if needs is None else "the plea is refused"
            leave(scope.at("stays-away", source=why), "left", keep_gear=False)
            succeed(sequence)

    def words(self, rules: Rules) -> str:
        odds = listed((f"{each.needs}+ if by {each.gap}" for each in self.odds), "or")
        return f"he stays only if the enemy's rating is higher, on a D6 of {odds}"


class WaiveUpkeep(Effect):
    kind: Literal["waive_upkeep"] = "waive_upkeep"
    title = "Ask no upkeep this time"
    says = "he asks no upkeep after this battle"
    personal = True

    def run(self, scope: Scope) -> None:
        text = f"{scope.about} asks no upkeep this time."
        scope.sequence.apply(Tallied(name="upkeep-waived", about=scope.warrior_id, text=text))
