"""The record of one battle, which every warband's aftermath reads."""

from collections.abc import Iterator
from typing import Literal

from rules.core.roster import Named
from rules.core.values import Count, Frozen, Name, Role, Slug, Stats, Text, Uid
from rules.core.words import listed
from rules.perks.battles import Hazard, RoutReroll
from rules.running.site import Site

Result = Literal["", "won", "lost", "draw"]


class Fighter(Frozen):
    """A warrior who took part, as he was when the battle began."""

    id: Uid
    name: Name
    role: Role
    unit_name: Name
    group: Uid = ""
    # His position on the roster.
    place: Count = 0
    # He fights only if one of these does.
    needs_one_of: tuple[Uid, ...] = ()
    profile: Stats = {}
    # His equipment, skills and conditions by name, for reading at the table.
    notes: Text = ""
    animal: bool = False
    large: bool = False
    shoots: bool = False
    unit: Slug = ""
    # In percent: what he counts as for a Rout test, and the experience for felling him.
    casualty_percent: Count = 100
    xp_percent: Count = 100
    # In percent: what he adds to his side's size for Rout tests. A mount or a wagon adds nothing.
    size_percent: Count = 100
    rout_rerolls: tuple[RoutReroll, ...] = ()
    # Whether a Rout test can be on his Leadership, and of how many dice it keeps the lowest two.
    takes_rout_tests: bool = True
    rout_dice: Count = 2
    # How many casualties sooner his side can rout by choice.
    routs_sooner: Count = 0
    # The rules that forbid it to rout by choice while he is on the table, and once he is felled.
    holds_while_up: Text = ""
    holds_once_down: Text = ""
    # What he can add to his side's Rout tests, and the name of the rule that does it.
    rout_bonus: Count = 0
    rout_bonus_from: Text = ""
    # The name of what passes his first Leadership test.
    sure_test: Text = ""
    # The name of what passes every Leadership test of his.
    always_passes: Text = ""
    # The name of what passes his side's first Rout test.
    sure_rout: Text = ""
    # Gear whose use the report asks about, with the gear's id as its slug.
    usable: tuple[Named, ...] = ()
    # Facts about him that the report asks for, whatever the scenario.
    asks: tuple[Named, ...] = ()
    # Those of them that his rules count, so that the report takes a number.
    counts: tuple[Slug, ...] = ()
    # What he can do to any warrior that the report must then ask about.
    hazards: tuple[Hazard, ...] = ()
    # For a model that the scenario brings: which of its creatures, and the team it fights for.
    creature: Slug = ""
    team: Count | None = None


class Force(Frozen):
    """One warband in the battle, or a guest from outside the campaign."""

    warband: Uid
    name: Name
    type: Slug = ""
    type_name: Text = ""
    rating: Count = 0
    guest: bool = False
    # Forces with the same team are allies.
    team: Count = 0
    leader: Uid = ""
    # What the warband's own conditions made it count as, which its enemies' rules can ask.
    marks: tuple[Slug, ...] = ()
    # By what an item's special rule makes it count as, what all such items would sell for.
    marked_worth: dict[Slug, Count] = {}
    # A guest's are numbered stand-ins, which belong to no roster.
    fighters: tuple[Fighter, ...] = ()
    # Companions, and wardogs and the like by their gear's id. `group` is the owner's.
    beasts: tuple[Fighter, ...] = ()
    # Left out by the player, and unable to fight.
    sat_out: tuple[Fighter, ...] = ()
    unfit: tuple[Fighter, ...] = ()
    result: Result = ""
    routed: bool = False
    # Where it came, if it lost a battle of three sides or more and the report says.
    place: Count = 0

    @property
    def models(self) -> tuple[Fighter, ...]:
        """Everything it has on the table. An animal stays away with its owner."""
        present = {"", *(fighter.group for fighter in self.fighters)}
        return (*self.fighters, *(beast for beast in self.beasts if beast.group in present))


class Casualty(Frozen):
    """A model that ended the battle out of action, and whom it has to blame."""

    warrior: Uid
    by_warrior: Uid = ""
    by_warband: Uid = ""
    # One of the scenario's creatures: what it is called, and its slug.
    by_creature: Text = ""
    creature: Slug = ""


class Fact(Frozen):
    """Something else that happened to a warrior: he fled, fell in, or took so many wounds."""

    warrior: Uid
    name: Slug
    count: Count = 1


class Score(Frozen):
    """A deed done, a marker carried at the end, or a number that the scenario counts."""

    objective: Slug
    warband: Uid
    # Who carries the marker, and which of several it is.
    warrior: Uid = ""
    number: Count = 0
    count: Count = 1


class Event(Frozen):
    """A result of a table that the campaign's rules bring to every battle, such as its weather."""

    table: Slug
    row: Slug
    # Empty where it is for every warband.
    warband: Uid = ""
    # Known where the companion rolled it: in which turn, and on whose dice.
    turn: Count = 0
    roller: Uid = ""


class Terms(Frozen):
    """What the players agreed for this battle alone."""

    # One choice for each of the scenario's options. An option left out has its first.
    choices: tuple[Slug, ...] = ()
    turn_limit: Count = 0
    # For objectives that let the organiser attach a table.
    table: Slug = ""
    prize: Text = ""
    prize_gold: Count = 0
    prize_shards: Count = 0


class Battle(Frozen):
    id: Uid
    scenario: Slug = ""
    chapter: Count = 1
    forces: tuple[Force, ...] = ()
    casualties: tuple[Casualty, ...] = ()
    facts: tuple[Fact, ...] = ()
    # Those rolled before the battle, and those that came during it.
    set_up_events: tuple[Event, ...] = ()
    events: tuple[Event, ...] = ()
    # The ids of gear that was used, for items that are used up or have side effects.
    items_used: tuple[Uid, ...] = ()
    terms: Terms = Terms()
    # None in a campaign with no map.
    site: Site | None = None
    creatures: tuple[Fighter, ...] = ()
    # Where the scenario gives each side one, such as a Horde Leader.
    commanders: tuple[Uid, ...] = ()
    scores: tuple[Score, ...] = ()
    # The team that attacked, where the players pick it or roll for it.
    attacker: Count | None = None
    # In its place, among three or more sides: the team that all the others attacked.
    defender: Count | None = None
    # By objective, how many there were to fight over, where that is rolled and known.
    numbers: dict[Slug, Count] = {}

    @property
    def teams(self) -> dict[int, list[Force]]:
        teams: dict[int, list[Force]] = {}
        for force in self.forces:
            teams.setdefault(force.team, []).append(force)
        return teams

    def team_name(self, team: int) -> str:
        return listed(force.name for force in self.teams[team])

    def models(self) -> Iterator[tuple[Force | None, Fighter]]:
        """Every model in the battle. The scenario's creatures have no force."""
        yield from ((force, model) for force in self.forces for model in force.models)
        yield from ((None, creature) for creature in self.creatures)

    def force_of(self, warrior: str) -> Force | None:
        return next((force for force, model in self.models() if model.id == warrior), None)

    def team_of(self, warrior: str) -> int | None:
        for force, model in self.models():
            if model.id == warrior:
                return force.team if force else model.team
        return None

    def kills(self, warrior: str) -> list[Casualty]:
        return [casualty for casualty in self.casualties if casualty.by_warrior == warrior]

    def force(self, warband: str) -> Force:
        return next(force for force in self.forces if force.warband == warband)

    def enemies(self, warband: str) -> list[Force]:
        team = self.force(warband).team
        return [force for force in self.forces if force.team != team]

    def fighter(self, warrior: str) -> Fighter | None:
        return next((model for _, model in self.models() if model.id == warrior), None)

    def casualty(self, warrior: str) -> Casualty | None:
        return next((casualty for casualty in self.casualties if casualty.warrior == warrior), None)

    def standing(self, warrior: str) -> bool:
        """He fought and was not put out of action."""
        return self.fighter(warrior) is not None and self.casualty(warrior) is None

    def fact(self, warrior: str, name: str) -> int:
        return sum(f.count for f in self.facts if f.warrior == warrior and f.name == name)

    def struck_by(self, warrior: str) -> list[Hazard]:
        noted = {fact.name for fact in self.facts if fact.warrior == warrior}
        hazards = (
            (hazard for _, model in self.models() for hazard in model.hazards) if noted else ()
        )
        return list({hazard.fact: hazard for hazard in hazards if hazard.fact in noted}.values())
