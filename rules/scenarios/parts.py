"""The parts that every scenario is built from."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rules.core.dice import Amount, parse_dice
from rules.core.traits import Effects, Guards, Perk
from rules.core.values import (
    FactName,
    Frozen,
    Labels,
    Name,
    OnlyIf,
    Own,
    Slug,
    Stats,
    TableSlug,
    Text,
)
from rules.core.words import spaced
from rules.running.battle import Casualty

Small = Annotated[int, Field(ge=0, le=99)]
Stance = Literal["attacker", "defender"]
ForRole = Annotated[Stance | Literal[""], Labels(**{"": "Either"})]


class Choice(Frozen):
    """One way of playing, agreed for each battle. Other parts name those that switch them on."""

    slug: Slug = Field(min_length=1)
    name: Name
    option: Name = Field(
        title="Option that it answers",
        description="The players pick one of the choices for each option. The first is usual.",
    )


class Part(Frozen):
    name: Name
    text: Text = Field("", title="Description")
    only_with: tuple[Annotated[Slug, Own("choices")], ...] = Field(
        (), title="Only with any of these choices", description="Leave empty for always."
    )


class Reading(Frozen):
    """What a roll at the table means. It changes no roster."""

    noun: ClassVar[str] = "result"

    low: int = Field(ge=0, le=999, title="From")
    high: int | None = Field(None, ge=0, le=999, title="To")
    text: Text = Field("", title="What happens")

    @property
    def top(self) -> int:
        return self.low if self.high is None else self.high

    @property
    def span(self) -> str:
        if self.top >= 99:
            return f"{self.low}+"
        return str(self.low) if self.top == self.low else f"{self.low}-{self.top}"


class RolledPart(Part):
    roll: Amount | None = Field(None, title="Then roll")
    counts: Annotated[Text, OnlyIf("roll")] = Field(
        "", title="What that roll counts", description="Such as mortar shots."
    )
    results: Annotated[tuple[Reading, ...], OnlyIf("roll")] = Field(
        (), max_length=36, title="Or what each roll means"
    )

    def outcome(self, total: int) -> str:
        if not self.results:
            return f"{total} {self.counts}".strip() + "."
        texts = (result.text for result in self.results if result.low <= total <= result.top)
        return f"{total}: {next(texts, 'Nothing happens.')}"


class SpecialRule(RolledPart):
    """The players make its roll for themselves, whenever the rule calls for it."""


class SetupStep(RolledPart):
    how: Literal[
        "read",
        "roll_off",
        "roll_off_with_initiative",
        "roll_on_table",
        "pick_attacker",
        "pick_defender",
        "fewer_warriors_defend",
        "more_warriors_defend",
        "lowest_rating_defends",
        "highest_rating_defends",
        "highest_roll_defends",
        "half_must_be_woods",
        "hide_creatures_in_woods",
        "choose_starting_models",
        "roll_for_defenders",
    ] = Field("read", title="What the players do")
    table: TableSlug = Field("", title="Table to roll on")
    effects: Effects = Field((), title="For each warband, as the battle begins")
    role: Annotated[ForRole, OnlyIf("effects")] = Field("", title="Only for this side")


class Chance(Frozen):
    turn: int = Field(ge=1, le=99)
    needs: int = Field(ge=1, le=6, title="D6 needed", description="1 is automatic.")


class TurnEvent(RolledPart):
    """With no chances it is a reminder in every turn. With them it happens once."""

    slug: Slug = Field(min_length=1)
    chances: tuple[Chance, ...] = Field(
        (),
        max_length=20,
        title="Chance of happening, by turn",
        description="Leave empty for something that happens every turn.",
    )
    from_turn: int = Field(1, ge=1, le=99, title="It begins in turn")
    adds_turns: Annotated[bool, OnlyIf("roll")] = Field(
        False, title="Add 1 to the roll for each turn since it began"
    )
    rolled: Annotated[
        Literal["once", "for_each_creature", "on_failed_leadership", "to_wound"],
        Labels(to_wound="To wound, whenever it hits a model"),
    ] = Field("once", title="It is rolled")
    strength: int = Field(0, ge=0, le=10, title="Strength of its hit")
    scatters: bool = Field(False, title="Each one scatters D6 inches")
    allows_routs: bool = Field(False, title="Nobody routs until it has happened")


class Creature(Part):
    """A model that the scenario brings, which belongs to no warband."""

    slug: Slug = Field(min_length=1)
    profile: Stats = {}
    number: int = Field(1, ge=1, le=30, title="How many")
    per_warband: bool = Field(False, title="That many for each warband")
    how_many: Text = Field(
        "",
        max_length=200,
        title="How many, where that varies",
        description="Such as “D6 arrive each turn.” The number above is then the most.",
    )
    fights_for: Annotated[Stance | Literal[""], Labels(**{"": "Nobody"})] = ""
    leads_side: int = Field(0, ge=0, le=2, title="Is the commander of side")
    arrives_with: Annotated[Slug, Own("events")] = Field("", title="Arrives with the turn event")
    bonus_xp: Small = Field(0, title="Extra experience for a hero who fells one")
    most_bonus_xp: Annotated[Small, OnlyIf("bonus_xp")] = Field(
        0, title="Most of that for one hero", description="0 for no limit."
    )
    counts_as_enemy: bool = Field(True, title="Felling one earns the experience for an enemy")
    points: Small = Field(0, title="Victory points for felling one")
    fall_wins_for: Annotated[
        Stance | Literal["", "slayer"], Labels(**{"": "Nobody"}, slayer="The side that felled most")
    ] = Field("", title="Once all have fallen, the battle is won by")
    last_save: int = Field(
        0, ge=0, le=6, title="Special save on its last Wound", description="0 for none."
    )
    volleys: bool = Field(False, title="Half of them fire in a turn, and none twice running")
    sure_test: Text = Field("", max_length=100, title="Its first Leadership test is passed by")
    taken_on: FactName = Field(
        "",
        title="A warrior turns into one when he is noted as",
        description="He then has its profile on the table companion, in any scenario.",
    )


class Affliction(Part):
    creature: Annotated[Slug, Own("creatures")] = Field(
        "", title="For those felled by the creature", description="Leave empty for all who fall."
    )
    table: TableSlug = Field("", title="In place of their usual injury roll, they roll on")
    effects: Effects = Field((), title="If they survive")

    def strikes(self, casualty: Casualty | None) -> bool:
        return casualty is not None and self.creature in ("", casualty.creature)


class Objective(Part):
    slug: Slug = Field(min_length=1)
    scored: Literal[
        "deed", "marker", "each_warrior", "first_warrior", "count_for_warband", "count_for_warrior"
    ] = Field(
        "deed",
        title="Scored as",
        description="A deed goes to the first warband to do it, a marker to whoever carries it.",
    )
    number: Amount | None = Field(
        None,
        title="How many there are",
        description="For markers, or as the most that all warbands together can count.",
    )
    rolled: Amount | None = Field(None, title="Each warband rolls its count on")
    needs_a_model: bool = Field(False, title="A side counts no more than it has models standing")
    who: Literal["anyone", "no_animals", "heroes"] = Field("anyone", title="Who can score it")
    role: ForRole = Field("", title="Side that can score it")
    points: Small = Field(0, title="Victory points for each")
    xp: Small = Field(0, title="Experience for each")
    xp_to: Annotated[Literal["anyone", "heroes", "each_group_once"], OnlyIf("xp")] = Field(
        "anyone", title="Experience goes to"
    )
    shards: Small = Field(0, title="Shards for each")
    most_shards: Annotated[Small, OnlyIf("shards")] = Field(
        0, title="Most shards", description="0 for no limit."
    )
    plundered: bool = Field(False, title="Each hero out of action loses one shard to the enemy")
    wins_at: Small = Field(0, title="A side wins on scoring this many")
    wins_with_all: bool = Field(False, title="A side wins when all its remaining models have")
    leaves_table: bool = Field(False, title="The warrior leaves the table unhurt")
    offered_on: Annotated[
        Literal[
            "", "hero_shot", "three_felled", "rout_test_passed", "two_markers", "carrier_felled"
        ],
        Labels(
            hero_shot="A model with a missile weapon fells a hero",
            three_felled="One model fells three enemies",
            rout_test_passed="A Rout test is passed",
            two_markers="One model has picked up two markers",
            carrier_felled="A model carrying a marker is felled",
        ),
    ] = Field("", title="The table companion offers it on")
    effects: Effects = Field((), title="After injuries, for each warrior who scored it")
    club_table: bool = Field(False, title="The organiser may attach a table for them to roll on")

    @property
    def by_warrior(self) -> bool:
        """It is recorded as a fact about a warrior, and not as a warband's score."""
        return self.scored in ("each_warrior", "first_warrior", "count_for_warrior")

    @property
    def is_held(self) -> bool:
        """It is scored for having it at the end, and not for something done on the way."""
        return self.scored == "marker" or self.needs_a_model

    @property
    def is_an_act(self) -> bool:
        """A warrior does it, unlike a count, a fate that befalls him or a place where he ends."""
        befalls = self.shards or self.effects or self.club_table
        return self.scored in ("each_warrior", "first_warrior") and not befalls

    @property
    def rolled_numbers(self) -> range:
        """How many there can be, where that is rolled. Otherwise it is empty."""
        return amounts(self.number) if self.number and parse_dice(self.number).count else range(0)

    @property
    def counts(self) -> range:
        """What one warband's or warrior's count can be."""
        if self.rolled:
            return amounts(self.rolled)
        return range(amounts(self.number)[-1] + 1 if self.number else 100)

    @property
    def markers(self) -> range:
        return range(1, min(20, amounts(self.number or "1")[-1]) + 1)

    def marker_name(self, number: int) -> str:
        return f"{self.name} {number}" if len(self.markers) > 1 else self.name


def amounts(expression: str) -> range:
    """The numbers from the least to the most that the expression gives, within 0 to 99."""
    dice = parse_dice(expression)
    ends = [min(99, max(0, dice.amount(roll))) for roll in (dice.rolls[0], dice.rolls[-1])]
    return range(min(ends), max(ends) + 1)


class Award(Part):
    earned_by: Literal[
        "surviving",
        "winning_leader",
        "winning_hero",
        "winning",
        "standing",
        "winning_commander",
        "each_enemy_felled",
        "felling_commander",
    ] = Field(
        "surviving",
        title="Earned by",
        description="A winning commander has his award in place of a winning leader's.",
    )
    xp: Small = Field(1, title="Experience")
    role: ForRole = Field("", title="Side that earns it")
    henchmen_too: bool = Field(False, title="Henchmen and hired swords earn it for felling too")


STANDARD_AWARDS = (
    Award(name="Survives"),
    Award(name="Winning leader", earned_by="winning_leader"),
    Award(name="Enemy out of action", earned_by="each_enemy_felled"),
)


class Reward(Part):
    """A healing effect arrives before injuries are rolled, and all else with exploration."""

    to: Literal["winners", "losers", "those_who_draw", "everyone"] = Field(
        "winners", title="Goes to"
    )
    objective: Annotated[Slug, Own("objectives")] = Field(
        "", title="Only if the warband scored the objective"
    )
    role: ForRole = Field("", title="Only for this side")
    shared: bool = Field(
        False,
        title="Allies get one between them",
        description="It is paid to the first of them, who shares it out by a deal.",
    )
    when: Guards = Field((), title="Only when")
    effects: Effects = ()
    exploring: tuple[Perk, ...] = Field((), title="Rules for this battle’s exploration alone")
    injuring: tuple[Perk, ...] = Field((), title="Rules for this battle’s injury rolls alone")


class Sides(Frozen):
    """How allied warbands act together."""

    noun: ClassVar[str] = "rule for allies"

    called: Name = Field("side", title="A side is called a")
    as_one: bool = Field(
        False,
        title="A side tests and routs as one",
        description="Each warband’s underdog bonus then ignores its allies.",
    )
    commander: Text = Field(
        "",
        max_length=100,
        title="Title of each side’s commander",
        description="He is its captain with the highest Leadership. Leave empty for none.",
    )
    commander_ends: Annotated[bool, OnlyIf("commander")] = Field(
        False, title="A side loses when its commander falls"
    )
    usual_least: int = Field(1, ge=1, le=12, title="Fewest warbands that a side usually has")
    usual_most: int = Field(12, ge=1, le=12, title="Most warbands that a side usually has")
    one_type: bool = Field(False, title="A side’s warbands are usually of one type")


class RoutRule(Frozen):
    role: ForRole = Field("", title="For this side")
    percent: int = Field(25, ge=1, le=100, title="Percentage out of action at which it can rout")
    tests: bool = Field(True, title="It takes Rout tests")
    by_choice: bool = Field(True, title="It may rout by choice")
    by_choice_at: Annotated[Small, OnlyIf("by_choice", True)] = Field(
        0, title="It may do so with this many out of action", description="0 for the percentage."
    )
    leadership: int = Field(
        0, ge=0, le=12, title="It tests on this unmodified Leadership", description="0 for its own."
    )
    while_led: bool = Field(False, title="The usual rules return once its leader is out of action")
    while_standing: Annotated[Slug, Own("creatures")] = Field(
        "", title="The usual rules return once this creature is out of action"
    )
    only_with: tuple[Annotated[Slug, Own("choices")], ...] = Field(
        (), title="Only with any of these choices", description="Leave empty for always."
    )


class Ending(Part):
    """The players judge it. With a percentage, the companion says when it is reached."""

    percent: int = Field(
        0, ge=0, le=100, title="Percentage of a side’s models", description="0 if none decides it."
    )
    more_than: Annotated[bool, OnlyIf("percent")] = Field(False, title="It takes more than that")
    objective: Annotated[Slug, Own("objectives"), OnlyIf("percent")] = Field(
        "",
        title="The side wins when they have scored",
        description="With none, it loses when they are out of action.",
    )
    role: Annotated[ForRole, OnlyIf("percent")] = Field("", title="Only for this side")
    who: Annotated[Literal["anyone", "no_animals", "heroes"], OnlyIf("percent")] = Field(
        "anyone", title="Who counts"
    )
    of_those_left: Annotated[bool, OnlyIf("objective")] = Field(
        False, title="Those out of action do not count"
    )

    @property
    def explained(self) -> str:
        if self.text or not self.percent:
            return self.text
        side = f"The {self.role}" if self.role else "A side"
        share = f"more than {self.percent}%" if self.more_than else f"{self.percent}%"
        models = {"anyone": "models", "no_animals": "warriors", "heroes": "heroes"}[self.who]
        if not self.objective:
            return f"{side} loses once {share} of its {models} are out of action."
        left = " remaining" if self.of_those_left else ""
        return f"{side} wins once {share} of its{left} {models} score “{spaced(self.objective)}”."


class Reserves(Frozen):
    starting: int = Field(6, ge=1, le=60, title="Models a warband may choose to start with")
    no_large: bool = Field(False, title="No Large model may start")
    arriving: Amount = Field("D3", title="Models drawn to arrive each turn")
    group_needs: int = Field(
        4, ge=1, le=6, title="D6 for a defending hero or group to start, or to arrive"
    )
    from_turn: int = Field(2, ge=1, le=99, title="They arrive from turn")
