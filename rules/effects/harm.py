"""Injuries and other conditions."""

from math import ceil
from typing import Annotated, Literal

from pydantic import Field

from rules.changes.conditions import (
    ConditionGained,
)
from rules.changes.growth import AdvanceTaken
from rules.changes.warriors import GamesToMiss
from rules.core.dice import Amount
from rules.core.questions import Option
from rules.core.roster import Advance, Condition, Lasts, Limb
from rules.core.ruleset import Rules
from rules.core.traits import Effect, Trait
from rules.core.values import STAT_NAMES, STATS, Frozen, OnlyIf, Side, Stat, TableSlug
from rules.core.words import counted
from rules.running.profile import can_rise, floor, maximum, natural
from rules.running.scope import Scope


class StatChange(Frozen):
    stat: Stat | Literal["chosen", "all"] = Field(title="Characteristic")
    how: Literal["add", "halve", "set"] = "add"
    by: Annotated[Amount, OnlyIf("how", "add", "set")] = Field(
        "-1", title="Amount", description="Negative for a loss."
    )
    past_maximum: Annotated[bool, OnlyIf("how", "set")] = Field(
        False, title="Even above his racial maximum"
    )

    def phrase(self) -> str:
        names = {"chosen": "a characteristic of the player's choice", "all": "every characteristic"}
        name = (names | {str(stat): name for stat, name in STAT_NAMES.items()})[self.stat]
        if self.how == "halve":
            return f"{name} is halved, rounding up"
        if self.how == "set":
            return f"{name} becomes {self.by} for good"
        return f"{name} {self.by if self.by.startswith('-') else '+' + self.by}"

    def affected(self, scope: Scope) -> tuple[Stat, ...]:
        if self.stat == "all":
            return STATS
        if self.stat != "chosen":
            return (self.stat,)
        options = [Option(s, STAT_NAMES[s], barred=self._bar(scope, s)) for s in STATS]
        chosen = scope.at("stat").choose(f"{scope.source}: which characteristic?", options)
        return tuple(stat for stat in STATS if stat == chosen)

    def _bar(self, scope: Scope, stat: Stat) -> str:
        if self.how == "add" and not self.by.startswith("-"):
            return "" if can_rise(scope.subject, stat) else f"{STAT_NAMES[stat]} is at its maximum."
        lowest = (natural(scope.subject, stat) or 0) <= floor(stat)
        return f"{STAT_NAMES[stat]} can go no lower." if lowest else ""

    def settle(self, scope: Scope) -> dict[Stat, int]:
        """What it really adds to each characteristic, given how low or high that can go."""
        stats = self.affected(scope)
        amount = scope.roll(self.by, f"{scope.source}: how much") if stats else 0
        deltas = {}
        for stat in stats:
            now = natural(scope.subject, stat)
            if now is not None:
                wanted = {"add": now + amount, "halve": ceil(now / 2), "set": amount}[self.how]
                limit = None if self.past_maximum else maximum(scope.subject, stat)
                highest = max(now, limit or 10)
                deltas[stat] = min(max(wanted, min(now, floor(stat))), highest) - now
        return deltas


class GainCondition(Effect, Trait):
    kind: Literal["condition"] = "condition"
    title = "Gain an injury or other condition"

    changes: Annotated[tuple[StatChange, ...], OnlyIf("on_warband", False)] = Field(
        (), title="Characteristics"
    )
    harmful: bool = True
    lasts: Lasts = "always"
    once: bool = Field(False, title="A second one adds nothing")
    on_warband: bool = Field(False, title="The whole warband has it")
    amount: Amount = Field("0", title="How many are lost, where they are counted")
    most: Annotated[int, OnlyIf("amount")] = Field(
        99, ge=1, le=99, title="How many can be lost on one side in all"
    )
    surgery: Annotated[TableSlug, OnlyIf("on_warband", False)] = Field(
        "", title="The sawbones treats it on"
    )
    limb: Annotated[Limb, OnlyIf("surgery")] = Field("", title="Limb that surgery may cost")
    healing_price: Annotated[Amount | None, OnlyIf("on_warband", False)] = Field(
        None, title="A settlement heals it for"
    )

    def run(self, scope: Scope) -> None:
        warrior = "" if self.on_warband else scope.warrior_id
        roster = scope.sequence.roster
        held = scope.warrior.open_conditions if warrior else roster.conditions
        name = self.name_on(scope.side)
        if self.once and any(condition.name == name for condition in held):
            return
        amount = scope.at("amount").roll(self.amount, f"{self.name}: how many")
        lost = sum(c.amount for c in held if (c.origin, c.side) == (scope.origin, scope.side))
        amount = max(0, min(amount, self.most - lost))
        if amount:
            things = self.marks[0] if self.marks else ""
            loss = counted(amount, things.removesuffix("s"), things) if things else str(amount)
            name = f"{name}: {loss} lost"
        stats: dict[Stat, int] = {}
        fixed: dict[Stat, int] = {}
        for index, change in enumerate(self.changes if warrior else ()):
            for stat, by in change.settle(scope.at(index)).items():
                stats[stat] = stats.get(stat, 0) + by
                if change.how == "set":
                    fixed[stat] = (natural(scope.subject, stat) or 0) + by
        if not any(stats.values()) and self.is_only_a_change:
            return
        condition = Condition(
            id=scope.new_id(),
            name=name[:100],
            origin=scope.origin,
            stats={stat: by for stat, by in stats.items() if by},
            fixed_stats=fixed,
            side=scope.side,
            amount=amount,
            **{field: getattr(self, field) for field in _COPIED},
        )
        whose = scope.about if warrior else roster.name
        scope.sequence.apply(ConditionGained(warrior=warrior, name=whose, condition=condition))

    def name_on(self, side: Side) -> str:
        return f"{self.name} ({side})" if side else self.name

    @property
    def is_only_a_change(self) -> bool:
        """Then it leaves no record where there was nothing to take."""
        return bool(self.changes) and not (
            self.text or self.marks or self.perks or self.triggers or self.surgery
        )

    def words(self, rules: Rules) -> str:
        parts = [
            *(change.phrase() for change in self.changes),
            *(perk.clause(rules) for perk in self.perks),
            *(trigger.clause(rules) for trigger in self.triggers),
        ]
        if self.lasts == "battle":
            parts.append("for one battle")
        elif self.lasts == "market":
            parts.append("until the next battle")
        if self.surgery:
            parts.append(f"treated by {rules.name_of('table', self.surgery)}")
        if self.healing_price:
            parts.append(f"healed in a settlement for {self.healing_price} gc")
        who = "the warband" if self.on_warband else "he"
        return f"{who} gains {self.name}" + (f" ({'; '.join(parts)})" if parts else "")


_COPIED = (
    "text", "marks", "perks", "triggers", "harmful", "lasts", "surgery", "limb", "healing_price",
)  # fmt: skip


class ChangeStat(Effect, StatChange):
    """A loss is kept as an injury named after its cause; a gain as an advance that cost nothing."""

    kind: Literal["change_stat"] = "change_stat"
    title = "Change a characteristic"
    personal = True

    def run(self, scope: Scope) -> None:
        if self.how != "add" or self.by.startswith("-") or scope.group.role == "henchman":
            change = StatChange(
                stat=self.stat, how=self.how, by=self.by, past_maximum=self.past_maximum
            )
            harmful = self.how != "add" or self.by.startswith("-")
            GainCondition(name=scope.source, changes=(change,), harmful=harmful).run(scope)
            return
        for stat, by in self.settle(scope).items():
            if by:
                advance = Advance(
                    id=scope.at(stat).new_id(), stat=stat, by=by, text=scope.source, earned=False
                )
                scope.sequence.apply(
                    AdvanceTaken(group=scope.group.id, name=scope.about, advance=advance)
                )

    def words(self, rules: Rules) -> str:
        return self.phrase()


class MissGames(Effect):
    kind: Literal["miss_games"] = "miss_games"
    title = "Miss games"
    personal = True

    games: Amount = "1"
    laid_up: bool = Field(False, title="He can do nothing else meanwhile")
    less_instalments: bool = Field(False, title="One fewer for each instalment paid")

    def run(self, scope: Scope) -> None:
        if scope.subject.why_barred("missing_games"):
            return
        games = scope.roll(self.games, f"{scope.source}: games missed")
        games -= scope.instalments if self.less_instalments else 0
        if games > 0:
            scope.sequence.apply(
                GamesToMiss(
                    warrior=scope.warrior_id,
                    name=scope.about,
                    by=games,
                    laid_up=self.laid_up,
                    why=scope.source,
                )
            )

    def words(self, rules: Rules) -> str:
        games = "the next game" if self.games == "1" else f"{self.games} games"
        less = ", less one for each instalment paid" if self.less_instalments else ""
        return f"he misses {games}{less}" + (
            " and can do nothing meanwhile" if self.laid_up else ""
        )
