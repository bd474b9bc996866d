"""Gold, shards, experience, points and healing effects."""

from typing import Literal

from pydantic import Field

from rules.changes.growth import XpChanged
from rules.changes.warband import GoldChanged, PointsAwarded, ShardsChanged
from rules.core.dice import Amount
from rules.core.ruleset import Rules
from rules.core.traits import Effect
from rules.core.values import HealingEffectSlug
from rules.growth.experience import experience_kept
from rules.injuries.healing_effects import gain_healing_effect
from rules.running.scope import Scope

_UNITS = {"gold": "gc", "shards": "wyrdstone", "xp": "experience", "points": "campaign points"}


class Gain(Effect):
    """A loss takes no more than there is. Experience with no warrior meant goes to the leader."""

    kind: Literal["gain"] = "gain"
    title = "Gain or lose gold, shards, experience or points"

    what: Literal["gold", "shards", "xp", "points"] = "gold"
    amount: Amount = Field("1", description="Negative for a loss.")

    def run(self, scope: Scope) -> None:
        sequence, why = scope.sequence, scope.source
        roster = sequence.roster
        by = scope.roll(
            self.amount, f"{why}: {'gold' if self.what == 'gold' else _UNITS[self.what]}"
        )
        if self.what == "gold" and (by := max(by, min(0, -roster.gold))):
            sequence.apply(GoldChanged(by=by, why=why))
        elif self.what == "shards" and (by := max(by, min(0, -roster.shards))):
            sequence.apply(ShardsChanged(by=by, why=why))
        elif self.what == "points" and by:
            sequence.apply(PointsAwarded(by=by, why=why))
        elif self.what == "xp" and (warrior := scope.warrior_id or roster.leader):
            subject = sequence.subject(warrior)
            group = subject.group
            if by := experience_kept(subject, max(by, -group.xp)):
                sequence.apply(XpChanged(group=group.id, name=group.name, by=by, why=why))

    def words(self, rules: Rules) -> str:
        verb = "loses" if self.amount.startswith("-") else "gains"
        who = "he" if self.what == "xp" else "the warband"
        return f"{who} {verb} {self.amount.lstrip('-')} {_UNITS[self.what]}"


class GainHealingEffect(Effect):
    kind: Literal["gain_healing_effect"] = "gain_healing_effect"
    title = "Gain a healing effect"
    says = "the warband gains {healing_effect}"

    healing_effect: HealingEffectSlug = "standard"

    def run(self, scope: Scope) -> None:
        gain_healing_effect(scope.sequence, scope.key, self.healing_effect, earned=True)
