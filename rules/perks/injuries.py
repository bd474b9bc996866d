from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from rules.core.catalogue import price_faults
from rules.core.dice import Amount
from rules.core.ruleset import Rules
from rules.core.tables import Row, Table
from rules.core.traits import Effects, Guards, Perk, clauses, guard_words
from rules.core.values import Count, ItemSlug, Labels, Mark, OnlyIf, RowSlug, TableSlug
from rules.core.words import listed


class OtherInjuryTable(Perk):
    kind: Literal["injury_table"] = "injury_table"
    title = "Roll for injuries on another table"
    says = "he rolls for injuries on {table}"

    table: TableSlug


Redoing = Literal["whole", "one_die", "shift"]


class InjuryReroll(Perk):
    """A warrior has one use for himself and one for a comrade, however many rules give it."""

    kind: Literal["injury_reroll"] = "injury_reroll"
    title = "Re-roll an injury roll"

    rows: tuple[RowSlug, ...] = Field((), title="Only these results")
    how: Annotated[
        Redoing,
        Labels(whole="Roll it again", one_die="Roll one die again", shift="Move one die by 1"),
    ] = "whole"
    comrades: bool = Field(False, title="It may be a comrade's roll")
    patients: Annotated[Guards, OnlyIf("comrades")] = Field((), title="Only for a warrior for whom")

    def words(self, rules: Rules) -> str:
        rows = listed((rules.name_of("row", row) for row in self.rows), "or")
        what = f"one injury roll of {rows}" if rows else "one injury roll"
        whose = " of anyone in the warband" if self.comrades else ""
        patients = f" ({guard_words(self.patients, rules)})" if self.patients else ""
        verb = {"whole": "re-roll", "one_die": "re-roll a die of", "shift": "add ±1 to a die of"}
        return f"he may {verb[self.how]} {what}{whose}{patients} after each battle"


class LostHand(Perk):
    """With one, he holds a single one-handed item at a time. With two, only hooks."""

    kind: Literal["lost_hand"] = "lost_hand"
    title = "He has lost the use of a hand"
    says = "he has one hand fewer to hold things with"


class Prosthetic(Perk):
    """One may be bought for each condition that offers it. It cannot be moved or sold."""

    kind: Literal["prosthetic"] = "prosthetic"
    title = "He may buy a hook or a peg leg"
    says = "he may buy a {item} for {cost} gc"

    item: ItemSlug
    cost: Amount
    scaled: bool = Field(False, title="The campaign's price of healing applies")
    cures: Mark = Field("", title="Cancels conditions on that side that count as")

    def faults(self, rules: Rules) -> Iterator[str]:
        return price_faults(self.cost)


class SetApart(Perk):
    """No recruit may join him."""

    kind: Literal["set_apart"] = "set_apart"
    title = "A henchman stays in a group of his own"
    says = "no recruit may join him"

    may_join: bool = Field(False, title="He may join a group with his profile and equipment")


class SettlementRoll(Perk):
    """Rolled once in a post-battle sequence, the first time it matters."""

    kind: Literal["settlement_roll"] = "settlement_roll"
    title = "Roll a D6 when he enters the settlement"
    says = "in each market, on a D6 of {roll} he is {outcome}"

    roll: Count
    outcome: Literal["turned_away", "charged_half"]


class ReplaceResult(Perk):
    """It covers his own rolls, or anyone's for a roll that the warband makes as a whole."""

    kind: Literal["replace_result"] = "replace_result"
    title = "Ignore or replace some results of a table"

    table: TableSlug = Field("", description="Leave empty for any injury table.")
    rows: tuple[RowSlug, ...] = Field((), title="Results", description="Leave empty for them all.")
    optional: bool = Field(False, title="The player may keep the usual result")
    needs: int = Field(1, ge=1, le=6, title="D6 needed", description="1 is automatic.")
    effects: Effects = Field((), title="In its place")
    unrolled: bool = Field(
        False, title="It is in place of his injury rolls after a battle, before any is made"
    )

    def covers(self, table: Table, row: Row) -> bool:
        named = not self.unrolled and (row.slug in self.rows or not self.rows)
        return named and (table.slug == self.table if self.table else table.wounds)

    def words(self, rules: Rules) -> str:
        table = rules.find(Table, self.table)
        names = {row.slug: row.name for row in table.rows} if table else {}
        rows = listed((names.get(row) or rules.name_of("row", row) for row in self.rows), "or")
        rows = rows or f"any result of {table.name if table else 'an injury table'}"
        if self.unrolled:
            rows = "rolling for injuries after a battle"
        chance = f"on a D6 of {self.needs} or more, " if self.needs > 1 else ""
        if not self.effects:
            return f"{chance}he ignores {rows}"
        wish = ", if the player likes" if self.optional else ""
        return f"{chance}in place of {rows}{wish}, {clauses(self.effects, rules)}"

    def faults(self, rules: Rules) -> Iterator[str]:
        if self.unrolled and (self.table or self.rows):
            yield "It comes before the roll, so it cannot name a table or results."


class InjuryTwice(Perk):
    kind: Literal["injury_twice"] = "injury_twice"
    title = "Roll twice for an injury, and keep one"

    keep: Literal["chosen", "lower"] = "chosen"

    def words(self, rules: Rules) -> str:
        kept = "the lower" if self.keep == "lower" else "the one that the player chooses"
        return f"he rolls twice for each injury, and keeps {kept}"
