"""A roster as a battle's record holds it: its fighters, their beasts and their companions."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from math import ceil, floor

from rules.core.catalogue import Item
from rules.core.measures import Measure
from rules.core.roster import Condition, Gear, Named, Roster
from rules.core.ruleset import Rules
from rules.core.values import derive_id, within
from rules.core.words import capital
from rules.guards.battles import HasFact, InBattle
from rules.perks.battles import Companion, FightsOnlyWith, Hazard, Reported, RoutReroll, SureTest
from rules.perks.kit import OwnModel, counts_for_routs
from rules.running.battle import Battle, Fighter, Force
from rules.running.gear import holdings, profile_of
from rules.running.profile import profile
from rules.running.quantities import exactly, figure, modifiers, rating
from rules.running.subject import Subject, is_fielded
from rules.running.wounds import table_notes
from rules.scenarios.scenario import HEALED, WOUNDS
from rules.warband.parting import is_idle
from rules.warband.prices import sale_price

# The odds of a test are counted over every throw.
MOST_ROUT_DICE = 4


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
