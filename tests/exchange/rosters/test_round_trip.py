"""Random rosters, written in each of our layouts and read back."""

import json
import re
from collections import Counter
from random import Random

import pytest

from exchange.rosters.readers import own_json
from exchange.rosters.spreadsheets import write_csv, write_workbook
from exchange.rosters.tabulating import roster_rows
from exchange.rosters.wounds import known_injuries
from rules.core.catalogue import Item, Skill, SpellList, WarbandList
from rules.core.hirelings import Hireling
from rules.core.roster import Advance, Condition, HeldEffect, KnownSpell, Named
from rules.core.values import STATS
from rules.effects.rolls import RollOn
from rules.running.quantities import rating
from tests.exchange.rosters.samples import imported, refusal
from tests.scripting import built_in, group, item, stats_of, warband

WORDS = [
    "D'Artagnan", "O’Hara", "'Ard", "Jürgen Großmann", "Ярослав", "影の鼠", "سيف", "Ñandú", "🐀",
    'the "Blade"', "Crovax, the Cursed", "a;b", "=1+1", "-", "007", "None", "(3 Warrior)", "<b>",
]  # fmt: skip
WRITERS = {
    "json": own_json.write,
    "csv": lambda roster: write_csv(roster_rows(roster, built_in())),
    "xlsx": lambda roster: write_workbook("Roster", roster_rows(roster, built_in())),
}


def random_name(random):
    return " ".join(random.sample(WORDS, random.randint(1, 2)))


def spell_lists_for(unit):
    """A sheet gives a spell's name alone, so any list but his own must have names of its own."""
    lists, own = built_in().all(SpellList), unit.spell_list
    uses = Counter(spell.name for each in lists for spell in each.spells)
    return [
        each for each in lists if each.slug == own or all(uses[s.name] == 1 for s in each.spells)
    ]


def random_group(random, id, warband_list):
    rules, unit = built_in(), random.choice(warband_list.units)
    size = 1 if unit.hero else random.randint(1, 5)
    made = group(id, unit.slug, of=warband_list.slug, size=size, xp=random.randint(0, 60))
    if random.random() < 0.15:
        unit = random.choice([each for each in rules.all(Hireling) if each.role == "hired_sword"])
        made = made.but(role="hired_sword", unit=unit.slug, unit_name=unit.name, base=unit.profile)
        made = made.but(rating=unit.rating, members=(made.members[0].but(id=id),))
    numbers = [stat for stat in STATS if isinstance(made.base.get(stat), int)]
    wounds = [each for each in known_injuries(rules) if each.origin.startswith("hero-injuries")]
    wounds = [
        each for each in wounds if all(made.base.get(s, 0) in range(3, 9) for s in each.stats)
    ]
    name, spells = random_name(random), random.choice(spell_lists_for(unit))
    members = tuple(
        member.but(
            name=random_name(random) if made.role == "henchman" else name,
            games_to_miss=random.choice([0, 0, 2]),
            conditions=tuple(
                wound.but(id=f"{member.id}-{n}")
                for n, wound in enumerate(random.sample(wounds, random.randint(0, 2)))
            ),
        )
        for member in made.members
    )
    items = random.choices([i for i in rules.all(Item) if not i.multiplier], k=random.randint(0, 4))
    born_with = {trait.name for trait in unit.special_rules}
    learnt = random.sample([each for each in rules.all(Skill) if each.name not in born_with], 2)
    skills = {*unit.starting_skills, *(each.slug for each in learnt)}
    return made.but(
        name=name,
        members=members,
        price_paid=random.randint(0, 90),
        notes=f"{random_name(random)} and\n{random_name(random)}",
        gear=tuple(item(each.slug, f"{id}-{n}") for n, each in enumerate(items)),
        skills=tuple(Named(slug=s, name=rules.name_of("skill", s)) for s in sorted(skills)),
        spells=tuple(
            KnownSpell(slug=s.slug, name=s.name, list=spells.slug, easier_by=random.randint(0, 1))
            for s in random.sample(spells.spells, random.randint(0, 1))
        ),
        advances=tuple(
            Advance(id=f"{id}-up", stat=stat, earned=False)
            for stat in random.sample(numbers, min(1, len(numbers)))
        ),
    )


def random_roster(seed):
    random = Random(seed)
    warband_list = random.choice(built_in().all(WarbandList))
    groups = [random_group(random, f"g{n}", warband_list) for n in range(random.randint(1, 7))]
    return warband(
        *groups,
        of=warband_list.slug,
        name=random_name(random),
        gold=random.randint(-20, 2000),
        shards=random.randint(0, 30),
        stash=(item("rabbits-foot"), item("rope-and-hook")),
        notes=f"Of {random_name(random)}",
    )


def as_played(roster):
    """All that a player sees of it, without the ids."""
    lines = [
        (
            (each.name, each.role, each.unit, each.xp, each.price_paid, each.notes),
            ([gear.item for gear in each.gear], sorted(s.name for s in each.skills), each.spells),
            [
                (m.name, m.id == roster.leader, m.games_to_miss, stats_of(roster, m.id))
                for m in each.members
            ],
            [[(c.name, c.stats, c.surgery) for c in m.conditions] for m in each.members],
        )
        for each in roster.groups
    ]
    heading = (roster.name, roster.type, roster.gold, roster.shards, roster.notes)
    return heading, rating(roster, built_in()), [gear.item for gear in roster.stash], lines


def without_details(roster):
    """Only the cells that a player can read."""
    rows = roster_rows(roster, built_in())
    return write_csv(row[:-1] for row in rows if row[0] != "Details")


@pytest.mark.slow
def test_the_readable_cells_alone_give_the_roster_as_it_is_played():
    for seed in range(20):
        roster = random_roster(seed)

        assert as_played(imported(without_details(roster)).roster) == as_played(roster), seed


@pytest.mark.parametrize(
    ("of", "magic", "name"),
    [
        ("restless-dead", "liche-necromancy", "Spell of Doom"),
        ("undead", "necromancy", "Spell of Doom"),
        ("mazzalupo", "mazzalupo-commands", "Follow Me, Mine Pugnacious Ones!"),
    ],
)
def test_a_spell_is_read_whole_and_from_the_warbands_own_list(of, magic, name):
    leader = next(unit for unit in built_in().get(WarbandList, of).units if unit.leader)
    caster = group("boss", leader.slug, of=of).but(spells=(KnownSpell(name=name),))

    [spell] = imported(without_details(warband(caster, of=of))).roster.groups[0].spells

    assert (spell.list, spell.name) == (magic, name)


def test_json_keeps_only_the_words_of_a_house_rule_that_is_not_here():
    trigger = {"at": "before_battle", "effects": [RollOn(table="club-curse").stored()]}
    curse = Condition(id="curse", name="Cursed", surgery="exorcism", triggers=[trigger])
    roster = warband(group("hans"), healing_effects=[HeldEffect(id="h", slug="ale", name="Ale")])
    roster = roster.with_warrior(roster.find("hans")[1].but(conditions=(curse,)))

    result = imported(own_json.write(roster))

    (kept,) = result.roster.groups[0].members[0].conditions
    assert (kept.name, kept.triggers, kept.surgery) == ("Cursed", (), "")
    assert result.roster.healing_effects == ()
    assert "Cursed needs a rule that is not here" in " ".join(result.warnings)


def test_json_with_its_numbers_in_quotes_is_the_same_roster():
    text = own_json.write(roster := random_roster(2)).decode()

    quoted = re.sub(r'(?m)": (-?\d+)(,?)$', r'": "\1"\2', text)

    assert quoted != text
    assert as_played(imported(quoted).roster) == as_played(roster)


def test_json_from_a_newer_release_says_so():
    document = json.loads(own_json.write(random_roster(0)))

    assert "newer release" in refusal(document | {"roster": document["roster"] | {"wings": 2}})
    assert "newer release" in refusal(document | {"version": 3, "roster": {"wings": True}})
