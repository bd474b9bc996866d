"""A warband at one moment. It stores causes; `profile` and `rating` derive their results."""

from collections.abc import Iterator
from typing import Any, Literal

from rules.core.dice import Amount
from rules.core.questions import Answer
from rules.core.refusal import Conflict
from rules.core.traits import Effects, Trait
from rules.core.values import Count, Delta, Frozen, Name, Role, Side, Slug, Stat, Stats, Text, Uid

Phase = Literal["founding", "battle", "market", "ready", "retired"]
Fate = Literal["dead", "retired", "dismissed", "lost", "left"]
# "battle" lasts through the next battle, or the one being started, and its aftermath.
# "market" lasts until the next battle begins.
Lasts = Literal["always", "battle", "market"]
Limb = Literal["", "arm", "leg"]
# What is noted between one battle's start and the next's. Each says what it is noted about.
Tally = Literal[
    # A warrior: what the battle did to him, and what he has done since.
    "out-of-action", "kills", "laid-up", "injury-re-rolled", "sawbones", "searched", "haggled",
    "newly-hired", "turned-away", "charged-half", "upkeep", "upkeep-shards", "upkeep-waived",
    # An item, a condition, a hireling, an enemy warband, its dead, and a bearer's option.
    "helped-a-search", "healing-price", "met", "invited", "fought", "claimed", "option-taken",
    "stored", "singled-out",
    # A hireling's group: he came in a file, and could not have been hired here.
    "imported-barred",
    # The warband itself.
    "won", "lost", "routed", "mouths", "veterans", "wyrdstone-sold",
]  # fmt: skip
Help = Literal["", "healing_effect", "sawbones"]


class Named(Frozen):
    """A rule by slug, with its name copied. An import's unknown rule has a name alone."""

    slug: Slug = ""
    name: Name


class Gear(Frozen):
    """One item in the stash, or one for each member of the group that holds it."""

    id: Uid
    item: Slug = ""
    name: Name
    material: Slug = ""
    price_paid: Count = 0
    # A free dagger: it takes no weapon place and cannot be sold or moved.
    free: bool = False
    # A hireling's kit or a hook: it cannot be sold or moved.
    fixed: bool = False
    # What it sells for, where that is not half its listed price.
    value: Count | None = None
    # What it is called as his bargain from the founding, such as "Heirloom"; see `Bargain`.
    bargain: Text = ""
    # What is special about this one: a blessing, a map's quality.
    traits: tuple[Trait, ...] = ()
    # Those of an animal that is equipment between battles.
    injuries: tuple["Condition", ...] = ()

    @property
    def movable(self) -> bool:
        """It can be sold, handed over or left behind."""
        return not (self.free or self.fixed)


class Parting(Frozen):
    """A henchman left this group on losing equipment, and may rejoin it once equipped alike."""

    group: Uid
    # He cannot fight until then.
    idle: bool = False


class Pawn(Frozen):
    gear: Gear
    cost: Count


class Bargain(Frozen):
    """The item that he bought cheaply at founding, and what he must pay if he loses it."""

    item: Slug
    replacement: Count | None = None


class Condition(Trait):
    """An injury or other lasting state of a warrior or a warband.

    Its rules are copied from the table, so editing the table changes no wound already suffered.
    """

    id: Uid
    # "table/row", for counting repeats and for linking to the reference.
    origin: Text = ""
    # What it really took, which a cure gives back. A cure leaves here what it could not return.
    stats: dict[Stat, Delta] = {}
    # Values that no advance can raise.
    fixed_stats: dict[Stat, Count] = {}
    side: Side = ""
    # How many were lost, where a rule counts them (fingers).
    amount: Count = 0
    harmful: bool = True
    lasts: Lasts = "always"
    # The sawbones table that treats it, and the limb which that surgery can cost.
    surgery: Slug = ""
    limb: Limb = ""
    attempts: Count = 0
    incurable: bool = False
    # What a settlement charges to heal it.
    healing_price: Amount | None = None
    cured: bool = False
    # What a condition that only keeps the books stands for.
    parting: Parting | None = None
    pawn: Pawn | None = None
    bargain: Bargain | None = None


class Tracked(Named):
    """The value of a counter."""

    count: Delta = 0


class Bounty(Named):
    """A price on a warrior's head. Its figures are copied from its rule when it is placed."""

    id: Uid
    prize: Count = 0
    growth: Count = 0

    @property
    def notice(self) -> str:
        grows = f", +{self.growth} each chapter" if self.growth else ""
        return f"{self.name}, {self.prize} gc{grows}"


class Standing(Named):
    """A place on the map that the warband has explored, and how it stands there."""

    held: bool = False
    # Another warband held it too, or had taken it, when this one last went to battle.
    rivalled: bool = False
    # It has won there as the place's controller.
    defended: bool = False
    # The ledger's length when `held` was last decided. Of claims to own a place, the latest stands.
    order: Count = 0


class Offer(Frozen):
    """Goods on sale until the next battle. Buying one of a finder's offers withdraws the rest."""

    finder: Uid = ""
    item: Slug
    material: Slug = ""
    # For the whole lot of `count`.
    price: Count = 0
    count: Count = 1
    # What is special about these goods.
    traits: tuple[Trait, ...] = ()


class Captor(Frozen):
    warband: Uid
    name: Name


class Warrior(Frozen):
    id: Uid
    name: Name
    conditions: tuple[Condition, ...] = ()
    games_to_miss: Count = 0
    # How many of those games he is laid up for, unable to do anything else. They come first.
    laid_up: Count = 0
    captor: Captor | None = None
    # He may not have both kinds of help in one chapter.
    help: Help = ""
    help_chapter: Count = 0
    counters: tuple[Tracked, ...] = ()
    bounties: tuple[Bounty, ...] = ()

    @property
    def open_conditions(self) -> list[Condition]:
        return [condition for condition in self.conditions if not condition.cured]

    @property
    def can_fight(self) -> bool:
        return not self.games_to_miss and self.captor is None


class Advance(Frozen):
    id: Uid
    stat: Stat | None = None
    by: Delta = 1
    text: Text = ""
    # False for one that did not use up an advance owed: a gift, or one from before a promotion.
    earned: bool = True


class KnownSpell(Named):
    list: Slug = ""
    easier_by: Count = 0


class Remembering(Frozen):
    __slots__ = ("_worked_out",)

    @property
    def worked_out(self) -> dict[object, Any]:
        """For what is derived from this very value. No copy, comparison or store sees it."""
        try:
            return object.__getattribute__(self, "_worked_out")
        except AttributeError:
            object.__setattr__(self, "_worked_out", {})
            return self.worked_out


class Group(Remembering):
    """One line of the roster: henchmen who share experience and kit, or a warrior on his own.

    A hero's or hireling's group has his id.
    """

    id: Uid
    name: Name
    role: Role
    # A unit of the warband's list, or a hireling. Empty for an imported type that is unknown.
    unit: Slug = ""
    unit_name: Name
    # For his maximums, where he has no unit to give them.
    race: Slug = ""
    # Likewise: an imported animal earns no experience.
    gains_xp: bool = True
    base: Stats
    # What each member adds to the rating before experience.
    rating: Count = 5
    price_paid: Count = 0
    xp: Count = 0
    # Thresholds up to this experience earn nothing: he was hired, imported or promoted with it.
    settled_xp: Count = 0
    # Owed on top of the thresholds passed since, as after a promotion.
    extra_advances: Count = 0
    advances: tuple[Advance, ...] = ()
    # Lists gained in play, beside those of his unit.
    skill_lists: tuple[Slug, ...] = ()
    skills: tuple[Named, ...] = ()
    spells: tuple[KnownSpell, ...] = ()
    mutations: tuple[Named, ...] = ()
    gear: tuple[Gear, ...] = ()
    members: tuple[Warrior, ...]
    # Lines with the same one are a single group whose men are armed differently.
    fellowship: Uid = ""
    notes: Text = ""

    @property
    def heroic(self) -> bool:
        """He rolls on the heroes' injury table."""
        return self.role in ("hero", "persona")

    @property
    def hired(self) -> bool:
        return self.role in ("hired_sword", "persona")


FATE_WORDS: dict[Fate, str] = {
    "dead": "dies",
    "retired": "retires",
    "dismissed": "is dismissed",
    "lost": "is lost to the warband",
    "left": "leaves the warband",
}


def worth_telling(cause: str, fate: Fate) -> str:
    """The cause, unless it only says the fate again."""
    return "" if cause.lower() in (fate, FATE_WORDS[fate]) else cause


class Fallen(Frozen):
    id: Uid
    name: Name
    role: Role
    unit: Slug = ""
    unit_name: Name
    xp: Count = 0
    fate: Fate
    cause: Text = ""
    led: bool = False
    # How many battles the warband had begun when he went.
    battles: Count = 0
    # An enemy has made off with his body.
    claimed: bool = False

    @property
    def why(self) -> str:
        return worth_telling(self.cause, self.fate)


class Victim(Frozen):
    """An enemy's captive or dead warrior, as he was when the battle ended."""

    warband: Uid
    warrior: Uid
    name: Name
    profile: Stats
    xp: Count = 0
    skills: tuple[Named, ...] = ()
    arms: tuple[Gear, ...] = ()
    other_gear: tuple[Gear, ...] = ()


class HeldEffect(Named):
    id: Uid
    # Medical Support lapses after this chapter.
    last_chapter: Count | None = None


class OwedChoice(Frozen):
    """Effects that came to a choice when nobody could be asked. They are copied from their rule."""

    id: Uid
    name: Name
    effects: Effects = ()
    # The key that their questions begin with, and the dice already rolled.
    key: Text
    answers: dict[Text, Answer] = {}
    # Whose rule it is.
    warrior: Uid = ""
    gear: Uid = ""
    condition: Uid = ""
    side: Side = ""
    # The battle that their guards and measures read.
    battle: Uid = ""


class Roster(Remembering):
    id: Uid
    name: Name
    # Its warband list. Empty for a roster imported without one.
    type: Slug = ""
    type_name: Name
    phase: Phase = "founding"
    # The battle last begun, and how many have been.
    battle: Uid = ""
    battles: Count = 0
    gold: Delta = 0
    shards: Delta = 0
    # Campaign points awarded on top of those for results.
    points: Delta = 0
    leader: Uid = ""
    groups: tuple[Group, ...] = ()
    stash: tuple[Gear, ...] = ()
    healing_effects: tuple[HeldEffect, ...] = ()
    conditions: tuple[Condition, ...] = ()
    # What this post-battle sequence has used or still allows. Cleared when a battle begins.
    tallies: dict[Tally, dict[Text, Delta]] = {}
    offers: tuple[Offer, ...] = ()
    owed_choices: tuple[OwedChoice, ...] = ()
    counters: tuple[Tracked, ...] = ()
    places: tuple[Standing, ...] = ()
    # The place of the battle last begun.
    battlefield: Slug = ""
    fallen: tuple[Fallen, ...] = ()
    notes: Text = ""

    @property
    def heroes(self) -> list[Group]:
        return [group for group in self.groups if group.role == "hero"]

    @property
    def henchmen(self) -> list[Group]:
        return [group for group in self.groups if group.role == "henchman"]

    @property
    def hirelings(self) -> list[Group]:
        return [group for group in self.groups if group.hired]

    @property
    def size(self) -> int:
        """Heroes and henchmen, without hirelings."""
        return sum(len(group.members) for group in self.groups if not group.hired)

    def warriors(self) -> Iterator[tuple[Group, Warrior]]:
        return ((group, warrior) for group in self.groups for warrior in group.members)

    def lines_of(self, group: Group) -> list[Group]:
        """It and the other lines of its group. One whose experience has come to differ has left."""
        if not (group.fellowship and group.role == "henchman"):
            return [group]
        own = (group.fellowship, group.unit, group.xp, group.advances)
        return [g for g in self.henchmen if (g.fellowship, g.unit, g.xp, g.advances) == own]

    def has(self, warrior_id: str) -> bool:
        return any(warrior.id == warrior_id for _, warrior in self.warriors())

    def group(self, group_id: str, name: str = "That warrior") -> Group:
        for group in self.groups:
            if group.id == group_id:
                return group
        raise self._missing(group_id, name)

    def find(self, warrior_id: str, name: str = "That warrior") -> tuple[Group, Warrior]:
        for group in self.groups:
            for warrior in group.members:
                if warrior.id == warrior_id:
                    return group, warrior
        raise self._missing(warrior_id, name)

    def _missing(self, missing_id: str, name: str) -> Conflict:
        for fallen in self.fallen:
            if fallen.id == missing_id and fallen.fate == "dead":
                return Conflict(f"{fallen.name} is dead.")
        return Conflict(f"{name} is not with {self.name}.")

    def standing(self, place: str) -> Standing | None:
        return next((standing for standing in self.places if standing.slug == place), None)

    def tally(self, name: Tally, about: str = "") -> int:
        return self.tallies.get(name, {}).get(about, 0)

    def tallied(self, name: Tally, about: str = "") -> bool:
        """Whether it has been noted at all, even as 0."""
        return about in self.tallies.get(name, ())

    def healing_effects_in(self, chapter: int) -> list[HeldEffect]:
        return [
            held
            for held in self.healing_effects
            if held.last_chapter is None or chapter <= held.last_chapter
        ]

    def with_group(self, group: Group) -> "Roster":
        return self.but(groups=tuple(group if old.id == group.id else old for old in self.groups))

    def with_warrior(self, warrior: Warrior) -> "Roster":
        group, _ = self.find(warrior.id)
        members = tuple(warrior if old.id == warrior.id else old for old in group.members)
        return self.with_group(group.but(members=members))


def count_in(counters: tuple[Tracked, ...], slug: str) -> int:
    return sum(counter.count for counter in counters if counter.slug == slug)
