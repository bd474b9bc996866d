"""Who is on the roster, and in which group."""

from typing import Literal

from rules.changes.base import Change, because
from rules.core.refusal import Conflict
from rules.core.roster import (
    FATE_WORDS,
    Captor,
    Condition,
    Fallen,
    Fate,
    Group,
    Roster,
    Warrior,
    worth_telling,
)
from rules.core.values import Count, Delta, Name, Slug, Stat, Text, Uid, derive_id
from rules.core.words import counted, times


def _without(roster: Roster, group: Group, warrior: Warrior) -> Roster:
    members = tuple(member for member in group.members if member.id != warrior.id)
    if members:
        return roster.with_group(group.but(members=members))
    return roster.but(groups=tuple(other for other in roster.groups if other.id != group.id))


def _alone(group: Group, warrior: Warrior, group_id: str) -> Group:
    """He takes the group's profile, experience and one set of its equipment."""
    gear = group.gear
    if len(group.members) > 1:
        gear = tuple(piece.but(id=derive_id(piece.id, group_id)) for piece in gear)
    return group.but(id=group_id, name=warrior.name, members=(warrior,), gear=gear, fellowship="")


def _totals(group: Group, conditions: tuple[Condition, ...]) -> dict[Stat, int]:
    """The characteristics of a member with these conditions, before gear and mutations."""
    return {
        stat: base
        + sum(advance.by for advance in group.advances if advance.stat == stat)
        + sum(condition.stats.get(stat, 0) for condition in conditions)
        for stat, base in group.base.items()
        if isinstance(base, int)
    }


class GroupAdded(Change):
    kind: Literal["group_added"] = "group_added"
    group: Group

    def apply(self, roster: Roster) -> Roster:
        if any(roster.has(member.id) for member in self.group.members):
            raise Conflict(f"{self.group.name} is already with {roster.name}.")
        ids = {member.id for member in self.group.members}
        fallen = tuple(lost for lost in roster.fallen if lost.id not in ids)
        return roster.but(groups=(*roster.groups, self.group), fallen=fallen)

    def sentence(self) -> str:
        group, size = self.group, len(self.group.members)
        what = times(size, group.unit_name)
        who = what if group.name == group.unit_name else f"{group.name} ({what})"
        return f"{who} {'joins' if size == 1 else 'join'} the warband."


class GroupRenewed(Change):
    """A line that copies another warband's is replaced by a fresh copy."""

    kind: Literal["group_renewed"] = "group_renewed"
    group: Group

    def apply(self, roster: Roster) -> Roster:
        roster.group(self.group.id, self.group.name)
        return roster.with_group(self.group)

    def sentence(self) -> str:
        return f"{self.group.name} is kept in step with his other self."


class MemberAdded(Change):
    kind: Literal["member_added"] = "member_added"
    group: Uid
    name: Name
    warrior: Warrior

    def apply(self, roster: Roster) -> Roster:
        group = roster.group(self.group, self.name)
        if roster.has(self.warrior.id):
            raise Conflict(f"{self.warrior.name} is already with {roster.name}.")
        fallen = tuple(lost for lost in roster.fallen if lost.id != self.warrior.id)
        joined = group.but(members=(*group.members, self.warrior))
        return roster.with_group(joined).but(fallen=fallen)

    def sentence(self) -> str:
        return f"{self.warrior.name} joins {self.name}."


class WarriorLeft(Change):
    """What he still carries goes with him. Before the first battle he leaves no grave."""

    kind: Literal["warrior_left"] = "warrior_left"
    warrior: Uid
    name: Name
    fate: Fate
    cause: Text = ""

    def apply(self, roster: Roster) -> Roster:
        group, warrior = roster.find(self.warrior, self.name)
        led = roster.leader == warrior.id
        roster = _without(roster, group, warrior).but(leader="" if led else roster.leader)
        if roster.phase == "founding":
            return roster
        fallen = Fallen(
            id=warrior.id,
            name=warrior.name,
            role=group.role,
            unit=group.unit,
            unit_name=group.unit_name,
            xp=group.xp,
            fate=self.fate,
            cause=self.cause,
            led=led,
            battles=roster.battles,
        )
        return roster.but(fallen=(*roster.fallen, fallen))

    def sentence(self) -> str:
        return because(f"{self.name} {FATE_WORDS[self.fate]}", worth_telling(self.cause, self.fate))


class WarriorRenamed(Change):
    """Renames the group or the warrior with this id; a hero is both."""

    kind: Literal["warrior_renamed"] = "warrior_renamed"
    id: Uid
    old_name: Name
    name: Name

    def apply(self, roster: Roster) -> Roster:
        if roster.has(self.id):
            group, warrior = roster.find(self.id)
            roster = roster.with_warrior(warrior.but(name=self.name))
            if group.id != self.id:
                return roster
        return roster.with_group(roster.group(self.id, self.old_name).but(name=self.name))

    def sentence(self) -> str:
        return f"{self.old_name} is now called {self.name}."


class SplitOff(Change):
    kind: Literal["split_off"] = "split_off"
    warrior: Uid
    name: Name
    group: Uid
    # He has a line of his own, but is still one of the group.
    stays: bool = False

    def apply(self, roster: Roster) -> Roster:
        group, warrior = roster.find(self.warrior, self.name)
        own = _alone(group, warrior, self.group)
        if self.stays:
            group = group.but(fellowship=group.fellowship or group.id)
            own = own.but(fellowship=group.fellowship)
        roster = _without(roster, group, warrior)
        return roster.but(groups=(*roster.groups, own))

    def sentence(self) -> str:
        if self.stays:
            return f"{self.name} is listed apart from the rest of his group."
        return f"{self.name} forms a group of his own."


class JoinedGroup(Change):
    """He takes the group's experience and advances. A characteristic that matched theirs stays."""

    kind: Literal["joined_group"] = "joined_group"
    warrior: Uid
    name: Name
    group: Uid
    group_name: Name

    def apply(self, roster: Roster) -> Roster:
        old, warrior = roster.find(self.warrior, self.name)
        roster = _without(roster, old, warrior)
        group = roster.group(self.group, self.group_name)
        had, theirs = _totals(old, warrior.conditions), _totals(group, group.members[0].conditions)
        would_have, unhurt = _totals(group, warrior.conditions), _totals(group, ())
        upset = [stat for stat in had if had[stat] == theirs.get(stat) != would_have.get(stat)]
        conditions = tuple(
            c.but(stats={stat: by for stat, by in c.stats.items() if stat not in upset})
            for c in warrior.conditions
        )
        if short := {stat: had[stat] - unhurt[stat] for stat in upset if had[stat] != unhurt[stat]}:
            name = f"Joined {self.group_name}"[:100]
            uid = derive_id(self.warrior, self.group, len(conditions))
            conditions += (Condition(id=uid, name=name, stats=short, harmful=False),)
        joined = warrior.but(conditions=conditions)
        return roster.with_group(group.but(members=(*group.members, joined)))

    def sentence(self) -> str:
        return f"{self.name} joins {self.group_name}."


class Promoted(Change):
    kind: Literal["promoted"] = "promoted"
    warrior: Uid
    name: Name
    skill_lists: tuple[Slug, ...] = ()
    # Rolls he is owed on the heroes' table.
    advances: Count = 1

    def apply(self, roster: Roster) -> Roster:
        group, warrior = roster.find(self.warrior, self.name)
        if group.role != "henchman":
            raise Conflict(f"{self.name} is not a henchman.")
        hero = _alone(group, warrior, warrior.id).but(
            role="hero",
            skill_lists=self.skill_lists,
            settled_xp=group.xp,
            extra_advances=self.advances,
            advances=tuple(advance.but(earned=False) for advance in group.advances),
        )
        roster = _without(roster, group, warrior)
        return roster.but(groups=(*roster.groups, hero))

    def sentence(self) -> str:
        return f"{self.name} becomes a hero."


class GamesToMiss(Change):
    """A negative number counts games off, and never goes below none."""

    kind: Literal["games_to_miss"] = "games_to_miss"
    warrior: Uid
    name: Name
    by: Delta
    laid_up: bool = False
    why: Text = ""

    def apply(self, roster: Roster) -> Roster:
        _, warrior = roster.find(self.warrior, self.name)
        laid_up = warrior.laid_up + (self.by if self.laid_up or self.by < 0 else 0)
        games = warrior.games_to_miss + self.by
        return roster.with_warrior(
            warrior.but(games_to_miss=max(0, games), laid_up=max(0, laid_up))
        )

    def sentence(self) -> str:
        games = counted(abs(self.by), "game")
        what = f"must miss {games}" if self.by > 0 else f"has {games} fewer to miss"
        return because(f"{self.name} {what}", self.why)


class Captured(Change):
    kind: Literal["captured"] = "captured"
    warrior: Uid
    name: Name
    captor: Captor

    def apply(self, roster: Roster) -> Roster:
        _, warrior = roster.find(self.warrior, self.name)
        return roster.with_warrior(warrior.but(captor=self.captor))

    def sentence(self) -> str:
        return f"{self.name} is held captive by {self.captor.name}."


class Released(Change):
    """Ends a captivity, whether he comes home or a further change removes him."""

    kind: Literal["released"] = "released"
    warrior: Uid
    name: Name
    text: Text = ""

    def apply(self, roster: Roster) -> Roster:
        _, warrior = roster.find(self.warrior, self.name)
        if warrior.captor is None:
            raise Conflict(f"{self.name} is not a captive.")
        return roster.with_warrior(warrior.but(captor=None))

    def sentence(self) -> str:
        return self.text or f"{self.name} is a captive no longer."


def lies_buried(roster: Roster, warrior_id: str) -> bool:
    return any(
        fallen.id == warrior_id and fallen.fate == "dead" and not fallen.claimed
        for fallen in roster.fallen
    )


class GraveEmptied(Change):
    kind: Literal["grave_emptied"] = "grave_emptied"

    warrior: Uid
    name: Name
    how: Text = "raised from the grave"

    def apply(self, roster: Roster) -> Roster:
        if not lies_buried(roster, self.warrior):
            raise Conflict(f"{self.name} is not in his grave.")
        fallen = tuple(
            dead.but(cause=f"{dead.cause}, then {self.how}", claimed=True)
            if dead.id == self.warrior
            else dead
            for dead in roster.fallen
        )
        return roster.but(fallen=fallen)

    def sentence(self) -> str:
        return f"{self.name} is {self.how}."
