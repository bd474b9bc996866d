"""Makes the lines of a file into the groups of a roster."""

from dataclasses import dataclass
from typing import Literal

from exchange.rosters import limits
from exchange.rosters.amending import amended
from exchange.rosters.corrections import Corrections
from exchange.rosters.describing import line_of
from exchange.rosters.fields import clip
from exchange.rosters.groups import GroupMaker, says_large, says_leader
from exchange.rosters.hirelings import as_hired
from exchange.rosters.listing import LineEdit, Listing, ListingLine
from exchange.rosters.matching import Match, Matcher
from exchange.rosters.names import fold
from exchange.rosters.queries import Queries
from rules.core.catalogue import ListUnit, Unit
from rules.core.hirelings import Hireling
from rules.core.roster import Group, Roster
from rules.core.values import Role, derive_id
from rules.running.profile import score
from rules.running.subject import Subject
from rules.warband.groups import LARGE_RATING

_HIRED = ("hired_sword", "persona")


@dataclass(frozen=True)
class Placed:
    """What became of one line of the file."""

    number: int
    # With the player's edits.
    line: ListingLine
    match: Match
    role: Role | Literal["out"]
    # The part of a hired sword's experience that may only be there to raise his rating.
    padding: int
    # None if it is left out.
    group: Group | None


def padding_key(number: int) -> str:
    return f"padding-{number}"


class Placer:
    """`roster` has the groups of our own export, if the file is one, and otherwise none."""

    def __init__(
        self,
        roster: Roster,
        listing: Listing,
        matcher: Matcher,
        fixes: Corrections,
        queries: Queries,
    ) -> None:
        self.roster, self.listing, self.matcher = roster, listing, matcher
        self.fixes, self.queries = fixes, queries
        self.groups: list[Group] = []
        self.placed: list[Placed] = []
        self.warnings: list[str] = []
        self._warriors = self._things = 0
        # Each who might lead, after whether he was chosen, is said to, and is of the leader's type.
        self._claims: list[tuple[tuple[bool, bool, bool], Group]] = []

    def place_all(self) -> Roster:
        for number, saved in enumerate(self.roster.groups):
            self._place(number, line_of(self.roster, self.matcher.rules, saved), saved)
        for number, line in enumerate(self.listing.lines, len(self.roster.groups)):
            self._place(number, line, None)
        return self._led(self.roster.but(groups=tuple(self.groups)))

    def _edited(self, number: int, line: ListingLine) -> ListingLine:
        fixes = self.fixes
        for edits in (self.listing.edits, fixes.edits):
            line = edits.get(number, LineEdit()).made_to(line)
        role = fixes.roles.get(number, line.role)
        return line.but(
            role=line.role if role == "out" else role,
            xp=fixes.xp.get(number, line.xp),
            cost=fixes.costs.get(number, line.cost),
        )

    def _place(self, number: int, written: ListingLine, saved: Group | None) -> None:
        line, exact = self._edited(number, written), self.listing.exact
        same_list = exact and exact.type == self.roster.type
        same_type = saved and line.type == written.type and (line.role in _HIRED) == saved.hired
        slug = saved.unit if saved and same_type and (same_list or saved.hired) else None
        unit, role = self._unit_and_role(number, line, slug)
        match = self.matcher.matches[f"type-{number}"]
        if self.fixes.roles.get(number) == "out" or self._is_lost(number, line):
            self.placed.append(Placed(number, line, match, "out", 0, None))
            return
        typed_afresh = number in self.fixes.xp
        padding = _padding(line, unit) if self.listing.pads_hirelings and not typed_afresh else 0
        unpadded = self.queries.answers.get(padding_key(number)) == "unpadded"
        counted = line.but(xp=line.xp - padding) if unpadded else line
        first = len(self.groups)
        self._warriors += line.count
        self._things += line.things_in_all
        limits.check_warriors(max(self._warriors, len(line.people)))
        limits.check_things(len(line.skill_lists), line.name)
        limits.check_things(self._things, "The roster", limits.THINGS)
        if saved and line == written and slug is not None and match.certainty != "chosen":
            self._add(number, line, unit, saved)
        elif saved and (role == "henchman" or line.count == 1):
            maker = self._maker(line, unit, role, derive_id(saved.id, "edited"))
            self._add(number, line, unit, amended(saved, written, maker, self.roster))
            self.warnings += maker.warnings
        else:
            self._make(number, counted, unit, role)
        self.placed.append(Placed(number, line, match, role, padding, self.groups[first]))

    def _unit_and_role(
        self, number: int, line: ListingLine, slug: str | None
    ) -> tuple[Unit | None, Role]:
        """A hireling of the rules is always hired, and one of the list's own types never is."""
        unit = self.matcher.unit(number, line, slug)
        role = _role(line, unit)
        chosen = self.fixes.roles.get(number, role)
        if chosen in (role, "out"):
            return unit, role
        assert chosen != "out"
        key = f"type-{number}"
        if self.matcher.matches[key].certainty == "chosen" and unit:
            self.warnings.append(
                f"{line.name} cannot have that role as a {unit.name}. Change his type too."
            )
            return unit, role
        return self.matcher.unit(number, line, ""), chosen

    def _is_lost(self, number: int, line: ListingLine) -> bool:
        if not line.captive:
            return False
        options = {"freed": "He is freed", "lost": "He is left out"}
        text = f"{line.name} is a captive. What becomes of him?"
        return self.queries.ask(f"captive-{number}", text, options) == "lost"

    def _maker(self, line: ListingLine, unit: Unit | None, role: Role, id: str) -> GroupMaker:
        return GroupMaker(line, unit, role, id, self.matcher, self.queries)

    def _make(self, number: int, line: ListingLine, unit: Unit | None, role: Role) -> None:
        roster = self.roster
        partners: list[tuple[ListingLine, Hireling]] = []
        if isinstance(unit, Hireling):
            (line, unit), *partners = as_hired(line, unit, self.matcher.rules)
        # Only henchmen share a line.
        copies = 1 if role == "henchman" else line.count
        for copy in range(copies):
            name = f"{clip(line.name, 95)} {copy + 1}"
            people = line.people[copy : copy + 1]
            one = line if copies == 1 else line.but(count=1, name=name, people=people)
            maker = self._maker(one, unit, role, derive_id(roster.id, number, copy))
            self._add(number, line, unit, maker.make(roster, self.fixes.profiles.get(number)))
            self.warnings += maker.warnings
        for partner, hireling in partners:
            id = derive_id(roster.id, number, partner.name)
            self.groups.append(self._maker(partner, hireling, role, id).make(roster))

    def _add(self, number: int, line: ListingLine, unit: Unit | None, group: Group) -> None:
        self.groups.append(group)
        if group.role == "hero" or says_leader(line):
            born = isinstance(unit, ListUnit) and unit.leader
            self._claims.append(((number == self.fixes.leader, says_leader(line), born), group))

    def _led(self, roster: Roster) -> Roster:
        if not self._claims:
            return roster.but(leader="")
        rules, old = self.matcher.rules, self.roster.leader

        def standing(claim: tuple[tuple[bool, bool, bool], Group]) -> tuple[object, ...]:
            (chosen, said, born), group = claim
            first = Subject(roster.but(leader=""), rules, group.members[0].id)
            led = any(member.id == old for member in group.members)
            return chosen, said, led, born, score(first, "Ld"), group.xp

        (chosen, said, born), group = max(self._claims, key=standing)
        if self.listing.exact and not (chosen or said or old):
            return roster
        if not (chosen or said or born):
            self.warnings.append(f"The file names no leader, so {group.name} leads.")
        members = [member.id for member in group.members]
        return roster.but(leader=old if old in members else members[0])


def _role(line: ListingLine, unit: Unit | None) -> Role:
    if isinstance(unit, Hireling):
        return unit.role
    if line.role and not (unit and line.role in _HIRED):
        return line.role
    if isinstance(unit, ListUnit):
        return "hero" if unit.hero else "henchman"
    own_name = fold(line.type) not in fold(line.name)
    marks_of_a_hero = own_name or line.abilities or line.spells or line.injuries
    return "hero" if line.count == 1 and marks_of_a_hero else "henchman"


def _padding(line: ListingLine, unit: Unit | None) -> int:
    if not isinstance(unit, Hireling):
        return 0
    padding = unit.rating - (LARGE_RATING if says_large(line) else 5)
    return padding if 0 < padding <= line.xp else 0
