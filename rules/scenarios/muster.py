"""Who takes the field: the checks, rolls and missed games that begin a battle."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from math import ceil, floor

from pydantic import Field

from rules.changes.market import Tallied
from rules.changes.warband import BattleBegun
from rules.changes.warriors import GamesToMiss
from rules.core.catalogue import Item, WarbandList
from rules.core.measures import Measure
from rules.core.questions import Option
from rules.core.refusal import Refusal
from rules.core.roster import Condition, Gear, Named, Roster
from rules.core.ruleset import Rules
from rules.core.values import Count, Frozen, Name, Slug, derive_id, within
from rules.core.words import capital, listed
from rules.guards.battles import HasFact, InBattle
from rules.injuries.healing_effects import lapse
from rules.perks.battles import Companion, FightsOnlyWith, Hazard, Reported, RoutReroll, SureTest
from rules.perks.kit import OwnModel, counts_for_routs
from rules.running.battle import Battle, Event, Fighter, Force
from rules.running.gear import holdings, profile_of
from rules.running.moments import fire
from rules.running.profile import profile
from rules.running.quantities import exactly, figure, modifiers, rating
from rules.running.rolling import at_random
from rules.running.scope import Scope
from rules.running.sequence import RuleSequence
from rules.running.subject import Subject, is_fielded
from rules.running.wounds import table_notes
from rules.scenarios.battle_tables import apply_events, roll_at_set_up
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
from rules.scenarios.scenario import HEALED, MOST_FORCES, WOUNDS, Scenario, scenario_of
from rules.scenarios.water import drink
from rules.territories.siting import march
from rules.warband.parting import is_idle
from rules.warband.prices import sale_price
from rules.warband.succession import succeed

# The odds of a test are counted over every throw.
MOST_ROUT_DICE = 4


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


def fit_to_fight(subject: Subject) -> bool:
    return subject.warrior.can_fight and not is_idle(subject) and not subject.why_barred("fighting")


def force_of(
    roster: Roster,
    rules: Rules,
    team: int,
    left_out: Collection[str] = (),
    battle: Battle | None = None,
) -> Force:
    """`battle` gives the enemy, against whom alone some rules for Rout tests hold."""
    subjects = [Subject(roster, rules, warrior.id) for _, warrior in roster.warriors()]
    fit = {s.warrior_id: s.group.unit for s in subjects if fit_to_fight(s)}
    fighters, sat_out, unfit = [], [], []
    for place, subject in enumerate(subjects):
        units = {unit for held in subject.perks(FightsOnlyWith) for unit in held.perk.units}
        company = tuple(uid for uid, unit in fit.items() if unit in units)
        fighter = _fighter(subject, battle).but(place=place, needs_one_of=company)
        if fighter.id not in fit or (units and not company):
            unfit.append(fighter)
        elif fighter.id in left_out or (company and all(uid in left_out for uid in company)):
            sat_out.append(fighter)
        else:
            fighters.append(fighter)
    return Force(
        warband=roster.id,
        name=roster.name,
        type=roster.type,
        type_name=roster.type_name,
        rating=rating(roster, rules),
        team=team,
        leader=roster.leader,
        marks=tuple(sorted({mark for held in roster.conditions for mark in held.marks})),
        marked_worth=_marked_worth(roster, rules),
        fighters=tuple(fighters),
        beasts=(
            *(b for subject in subjects for b in (*_beasts(subject), *_companions(subject))),
            *_beasts(Subject(roster, rules)),
        ),
        sat_out=tuple(sat_out),
        unfit=tuple(unfit),
    )


def _marked_worth(roster: Roster, rules: Rules) -> dict[str, int]:
    worth: Counter[str] = Counter()
    for _, gear in holdings(roster):
        for mark in (mark for trait in gear.traits for mark in trait.marks):
            worth[mark] += sale_price(gear, rules, founding=False)
    return dict(worth)


def _fighter(subject: Subject, battle: Battle | None) -> Fighter:
    group, unit = subject.group, subject.unit
    items = [subject.rules.find(Item, gear.item) for gear in group.gear]
    usable = {
        borne.gear_id
        for borne in subject.own_traits
        if getattr(borne.trait, "used_up", "") == "when_used"
        or any(guard.what == "item_used" for guard in within(borne.trait, InBattle))
    }
    asks = {
        guard.fact: capital(guard.fact.replace("-", " "))
        for borne in subject.own_traits
        for guard in within(borne.trait, HasFact)
        if guard.fact not in ("", WOUNDS, HEALED)
    } | {held.perk.fact: held.perk.label for held in subject.perks(Reported)}
    carried: tuple[Gear | Named | Condition, ...] = (
        *filter(is_fielded, group.gear),
        *group.skills,
        *group.spells,
        *group.mutations,
        *subject.warrior.open_conditions,
    )
    notes = [piece.name for piece in carried]
    bonuses = modifiers(subject, "rout_bonus")
    sure_tests = subject.perks(SureTest)
    facing_enemy = replace(subject, battle=battle)
    return Fighter(
        id=subject.warrior_id,
        name=subject.warrior.name,
        role=group.role,
        unit_name=group.unit_name,
        group=group.id,
        profile={stat: value for stat, value in profile(subject).items() if value is not None},
        notes=", ".join(notes + table_notes(subject))[:4000],
        animal=bool(unit and unit.animal),
        large=bool(unit and unit.large),
        shoots=any(item and item.category in ("missile", "blackpowder") for item in items),
        unit=group.unit,
        casualty_percent=max(0, ceil(100 * exactly(subject, "casualty", 1))),
        size_percent=max(0, floor(100 * exactly(subject, "rout_size", 1))),
        xp_percent=max(0, ceil(100 * exactly(subject, "xp_for_felling", 1))),
        rout_rerolls=tuple(reroll.perk.but(when=()) for reroll in facing_enemy.perks(RoutReroll)),
        holds_while_up=facing_enemy.why_barred("routing_while_up"),
        holds_once_down=facing_enemy.why_barred("routing_once_down"),
        takes_rout_tests=not subject.why_barred("rout_tests"),
        rout_dice=min(max(2, figure(subject, "rout_dice", 2)), MOST_ROUT_DICE),
        routs_sooner=max(0, figure(subject, "rout_sooner")),
        rout_bonus=max(0, figure(subject, "rout_bonus")),
        rout_bonus_from=bonuses[0].name if bonuses else "",
        sure_test=next((test.name for test in sure_tests if not test.perk.for_side), ""),
        always_passes=next((test.name for test in sure_tests if test.perk.every), ""),
        sure_rout=next((test.name for test in sure_tests if test.perk.for_side), ""),
        usable=tuple(Named(slug=g.id, name=g.name) for g in group.gear if g.id in usable),
        asks=tuple(Named(slug=fact, name=label) for fact, label in asks.items()),
        counts=(
            *(
                measure.fact
                for borne in subject.own_traits
                for measure in within(borne.trait, Measure)
                if measure.fact in asks
            ),
            *(held.perk.fact for held in subject.perks(Reported) if held.perk.counted),
        ),
        hazards=tuple(held.perk for held in subject.perks(Hazard)),
    )


def _beasts(subject: Subject) -> list[Fighter]:
    """His items that are models of their own; or, with no warrior, the warband's."""
    roster, owner = subject.roster, subject.group if subject.warrior_id else None
    if owner and subject.warrior_id != owner.members[0].id:
        return []
    return [
        Fighter(
            id=gear.id,
            name=f"{(owner or roster).name}’s {gear.name}"[:100],
            role="henchman",
            unit_name=gear.name,
            group=owner.id if owner else "",
            profile=profile_of(gear, item, subject),
            notes=", ".join(injury.name for injury in gear.injuries)[:4000],
            animal=True,
            size_percent=100 if counts_for_routs(item) else 0,
        )
        for gear in (owner.gear if owner else roster.stash)
        if (item := subject.rules.find(Item, gear.item))
        and (owner or item.communal)
        and any(isinstance(perk, OwnModel) for perk in item.perks)
        and is_fielded(gear)
    ]


def _companions(subject: Subject) -> list[Fighter]:
    return [
        Fighter(
            id=derive_id(subject.warrior_id, "companion", number),
            name=f"{subject.warrior.name}’s {perk.called}"[:100],
            role="henchman",
            unit_name=perk.called,
            group=subject.group.id,
            profile=perk.profile,
            casualty_percent=perk.casualty_percent,
            notes=", ".join(subject.rules.name_of("item", slug) for slug in perk.equipment)[:4000],
        )
        for number, perk in enumerate(held.perk for held in subject.perks(Companion))
    ]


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
