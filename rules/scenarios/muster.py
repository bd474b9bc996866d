"""Who takes the field: the checks, rolls and missed games that begin a battle."""

from collections import Counter

from pydantic import Field

from rules.changes.market import Tallied
from rules.changes.warband import BattleBegun
from rules.changes.warriors import GamesToMiss
from rules.core.catalogue import WarbandList
from rules.core.questions import Option
from rules.core.refusal import Refusal
from rules.core.ruleset import Rules
from rules.core.values import Count, Frozen, Name, Slug, derive_id
from rules.core.words import listed
from rules.injuries.healing_effects import lapse
from rules.running.battle import Battle, Event, Fighter, Force
from rules.running.moments import fire
from rules.running.rolling import at_random
from rules.running.scope import Scope
from rules.running.sequence import RuleSequence
from rules.scenarios.battle_tables import apply_events, roll_at_set_up
from rules.scenarios.forces import force_of
from rules.scenarios.picking import note_the_roll
from rules.scenarios.roles import (
    RANKINGS,
    has_role,
    may_defend,
    role_step,
    roles,
    roles_come_first,
    with_creatures_on_their_sides,
    with_defender,
)
from rules.scenarios.scenario import MOST_FORCES, Scenario, scenario_of
from rules.scenarios.water import drink
from rules.territories.siting import march
from rules.warband.succession import succeed


class Guest(Frozen):
    """A side from outside the campaign. With no team it fights alone."""

    name: Name
    type: Slug = ""
    rating: Count = 0
    team: Count | None = None
    heroes: int = Field(5, ge=1, le=12)
    henchmen: int = Field(7, ge=0, le=30)


def guest_force(guest: Guest, uid: str, team: int, rules: Rules) -> Force:
    warband_list = rules.find(WarbandList, guest.type)
    heroes = ["Leader", *(f"Hero {n}" for n in range(2, guest.heroes + 1))]
    henchmen = [f"Henchman {n + 1}" for n in range(guest.henchmen)]
    fighters = tuple(
        Fighter(
            id=derive_id(uid, name),
            place=place,
            group=derive_id(uid, name),
            name=name,
            role="hero" if place < guest.heroes else "henchman",
            unit_name=f"{warband_list.name if warband_list else 'Guest'} warrior"[:100],
        )
        for place, name in enumerate((*heroes, *henchmen))
    )
    return Force(
        warband=uid,
        name=guest.name,
        type=warband_list.slug if warband_list else "",
        type_name=warband_list.name if warband_list else "",
        rating=guest.rating,
        guest=True,
        team=team,
        leader=fighters[0].id,
        fighters=fighters,
    )


def check_sides(battle: Battle, scenario: Scenario) -> None:
    for uid, times in Counter(force.warband for force in battle.forces).items():
        if times > 1:
            raise Refusal(f"{battle.force(uid).name} cannot fight on both sides.")
    if len(battle.teams) < 2:
        raise Refusal("A battle needs two sides, and one is empty. Add a warband or a guest to it.")
    if len(battle.forces) > MOST_FORCES:
        raise Refusal(f"A battle holds at most {MOST_FORCES} warbands, guests included.")
    if not scenario.takes(count := len(battle.forces)):
        remedy = "Add a warband or a guest" if count < scenario.least_warbands else "Leave some out"
        raise Refusal(
            f"{scenario.name} is for {scenario.players}, and this battle has {count}. "
            f"{remedy}, or choose another scenario."
        )
    if scenario.two_sides and len(battle.teams) > 2:
        raise Refusal(f"{scenario.name} is for two sides. Put each warband on side 1 or side 2.")


def side_warnings(battle: Battle, scenario: Scenario) -> list[str]:
    warnings, sides = [], scenario.sides
    for number, forces in enumerate(battle.teams.values(), 1):
        usually = f"A {sides.called} is usually"
        if not sides.usual_least <= len(forces) <= sides.usual_most:
            span = f"{sides.usual_least} to {sides.usual_most}"
            warnings.append(f"{usually} {span} warbands; side {number} has {len(forces)}.")
        types = sorted({force.type: force.type_name for force in forces if force.type}.values())
        if sides.one_type and len(types) > 1:
            warnings.append(f"{usually} of one type; side {number} has {listed(types)}.")
    return warnings


def roll_before_battle(sequence: RuleSequence, events: tuple[Event, ...] = ()) -> None:
    led = sequence.roster.leader
    fire(sequence, "before_battle")
    apply_events(sequence, events)
    drink(sequence)
    if led:
        succeed(sequence)


def begin(sequence: RuleSequence, battle: Battle) -> Battle:
    """Takes every warband of `sequence` into the battle, and gives the record it starts with."""
    forces = {force.warband: force for force in battle.forces}
    playing = [force.warband for force in battle.forces if not force.guest]
    absent = {
        warrior.id
        for uid in playing
        for _, warrior in sequence.rosters[uid].warriors()
        if warrior.games_to_miss
    }

    def prepare(uid: str) -> None:
        with sequence.as_warband(uid):
            sequence.about = sequence.roster.name
            against = listed(enemy.name for enemy in battle.enemies(uid))
            sequence.apply(BattleBegun(battle=battle.id, against=against))
            march(sequence, battle)
            lapse(sequence)
            _follow_the_set_up(sequence, battle)
            roll_before_battle(sequence, events)

    sequence.stage = "Before the battle"
    note_the_roll(sequence, battle)
    battle = _with_roles(sequence, battle)
    events = roll_at_set_up(sequence, battle)
    before = len(sequence.changes)
    # All roll before any is mustered, since one warband's rolls can keep another's hero away.
    sequence.each(playing, prepare)
    # This battle is the first game of every absence that its own rolls cause.
    missed = Counter(absent) + Counter(
        change.warrior
        for _, change in sequence.changes[before:]
        if isinstance(change, GamesToMiss) and change.by > 0
    )
    for uid in playing:
        with sequence.as_warband(uid):
            left_out = [fighter.id for fighter in forces[uid].sat_out]
            forces[uid] = force_of(
                sequence.roster, sequence.rules, forces[uid].team, left_out, battle
            )
            _serve_absences(sequence, missed)
    begun = battle.but(forces=tuple(forces.values()), set_up_events=events)
    return with_scenario_models(begun, sequence.rules)


def _follow_the_set_up(sequence: RuleSequence, battle: Battle) -> None:
    scenario = scenario_of(battle, sequence.rules)
    for index, step in enumerate(scenario.setup):
        if has_role(battle, scenario, battle.force(sequence.roster.id).team, step.role):
            Scope(sequence, f"set-up/{index}", source=step.name).run(step.effects)


def _with_roles(sequence: RuleSequence, battle: Battle) -> Battle:
    """Where the set-up changes one side's rosters, the roles cannot wait for the table."""
    scenario = scenario_of(battle, sequence.rules)
    step = role_step(scenario)
    if not (step and roles_come_first(scenario)) or roles(battle, scenario):
        return battle
    scope, teams = Scope(sequence, "set-up/roles", source=step.name), may_defend(battle, scenario)
    if step.how in RANKINGS:
        names = [battle.team_name(team) for team in teams]
        return with_defender(battle, teams[at_random(scope, names, "who defends?")])
    attacks = step.how == "pick_attacker"
    sides = [Option(str(team), battle.team_name(team)) for team in teams]
    team = int(scope.choose("Who attacks?" if attacks else "Who defends?", sides, help=step.text))
    return battle.but(attacker=team) if attacks else with_defender(battle, team)


def _serve_absences(sequence: RuleSequence, missed: Counter[str]) -> None:
    for _, warrior in sequence.roster.warriors():
        if warrior.laid_up:
            sequence.apply(Tallied(name="laid-up", about=warrior.id))
        if games := missed[warrior.id]:
            why = "he sits this battle out"
            sequence.apply(GamesToMiss(warrior=warrior.id, name=warrior.name, by=-games, why=why))


def with_scenario_models(battle: Battle, rules: Rules) -> Battle:
    """Adds the scenario's creatures, and names each side's commander."""
    scenario, teams = scenario_of(battle, rules), list(battle.teams)
    creatures = []
    for creature in scenario.creatures:
        count = creature.number * (len(battle.forces) if creature.per_warband else 1)
        creatures += [
            Fighter(
                id=derive_id(battle.id, creature.slug, number),
                name=f"{creature.name[:95]} {number + 1}" if count > 1 else creature.name,
                role="persona" if creature.leads_side else "henchman",
                unit_name=creature.name,
                profile=creature.profile,
                sure_test=creature.sure_test,
                creature=creature.slug,
                xp_percent=100 if creature.counts_as_enemy else 0,
                team=teams[creature.leads_side - 1] if creature.leads_side else None,
            )
            for number in range(count)
        ]
    battle = with_creatures_on_their_sides(battle.but(creatures=tuple(creatures)), scenario)
    led = teams if scenario.sides.commander else []
    leaders = [
        candidates[0].id for team in led if (candidates := candidates_to_command(battle, team))
    ]
    return battle.but(commanders=tuple(leaders))


def candidates_to_command(battle: Battle, team: int) -> list[Fighter]:
    """The side's own persona, or else its captains with the best Leadership.

    A guest's captain has no recorded Leadership, so he may always be named.
    """
    if personae := [c for c in battle.creatures if c.team == team and c.role == "persona"]:
        return personae[:1]
    captains = [f for force in battle.teams[team] for f in force.fighters if f.id == force.leader]
    best = max((leadership(captain) for captain in captains), default=0)
    fit = [captain for captain in captains if leadership(captain) in (best, 0)]
    return sorted(fit, key=leadership, reverse=True)


def leadership(fighter: Fighter) -> int:
    value = fighter.profile.get("Ld")
    return value if isinstance(value, int) else 0
