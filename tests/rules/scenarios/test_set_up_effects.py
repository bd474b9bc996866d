"""Scenarios whose set-up changes a warband as the battle begins."""

from rules.aftermath.resolver import aftermath
from rules.changes.base import apply_all
from rules.changes.conditions import one_battle_endings
from rules.running.battle import Battle, Casualty, Score, Terms
from rules.scenarios import muster
from tests.rules.market.setups import employing
from tests.rules.scenarios.paying import fought
from tests.rules.scenarios.staging import company
from tests.rules.settings.campaigning import end, fight, veterans
from tests.scripting import built_in, group, play, stats_of, warband

SISTERS = "sisters-of-sigmar"


def begun(scenario, choices, roster, *script):
    """The roster and the record, once a battle against a guest has begun."""
    rules = built_in()
    guest = muster.guest_force(muster.Guest(name="Guests"), "guests", 1, rules)
    forces = (muster.force_of(roster, rules, 0), guest)
    record = Battle(id="battle", scenario=scenario, forces=forces, terms=Terms(choices=choices))
    started = []

    def run(sequence):
        started.append(muster.begin(sequence, record))

    return play(run, roster, *script, battle=record, draft=record.id).roster, started[-1]


def convent():
    return warband(
        group("mother", "sigmarite-matriarch", of=SISTERS),
        group("nuns", "sigmarite-sister", of=SISTERS, size=3),
        of=SISTERS,
    )


def test_cellandra_takes_the_field_as_a_hero():
    script = ("nuns-2", ["combat", "speed"])

    roster, record = begun("burn-the-witches", ("cellandra",), convent(), *script)

    assert [skill.slug for skill in roster.group("nuns-2").skills] == ["strike-to-injure"]
    assert (stats_of(roster, "nuns-2")["WS"], stats_of(roster, "nuns-1")["WS"]) == (3 + 1, 3)
    assert record.fighter("nuns-2").role == "hero"


def test_a_step_that_was_not_agreed_does_nothing():
    roster, _ = begun("burn-the-witches", (), convent())

    assert roster.groups == convent().groups


def test_a_warband_that_opts_out_of_the_heralds_risk_gains_only_what_it_carries_off():
    before = employing(company("a"), "pit-fighter")
    fallen = ("a-1", "a-lads-1", before.groups[-1].members[0].id)
    roster, record = begun("sword-of-the-herald", ("opting-out",), before, "It does not count")
    ours, theirs = record.forces
    record = record.but(
        forces=(ours.but(result="won"), theirs.but(result="lost")),
        casualties=tuple(Casualty(warrior=warrior) for warrior in fallen),
        scores=(Score(objective="splinter", warband="a"), Score(objective="sword", warband="a")),
    )

    after = play(aftermath, roster, battle=record).roster

    assert (after.gold, after.shards, after.conditions) == (100 + 100, 3, ())
    assert [line.xp for line in after.groups] == [line.xp for line in before.groups]
    assert all(after.has(warrior) for warrior in fallen)


def test_opting_out_of_the_heralds_risk_spares_mounts_and_dogs_too():
    before = company("a", 9, group("rider", gear=["horse", "wardog"]))
    roster, record = begun("sword-of-the-herald", ("opting-out",), before, "It does not count")
    record = end(record, "rider", "rider-gear-1")

    after = play(aftermath, roster, battle=record).roster

    assert [gear.item for gear in after.group("rider").gear] == ["horse", "wardog"]


def test_in_a_royal_rumble_one_wound_becomes_two_for_the_battle():
    before = employing(company("a", stats={"W": 2}), "pit-fighter")
    hireling = before.groups[-1].members[0].id

    roster, record = begun("last-chance-inn", ("rumble",), before)

    warriors = ("a-boss", "a-1", "a-lads-1", hireling)
    assert [record.fighter(uid).profile["W"] for uid in warriors] == [2] * 4
    over = apply_all(roster, one_battle_endings(roster))
    assert [stats_of(over, uid)["W"] for uid in warriors] == [2, 1, 1, 1]


def test_after_a_royal_rumble_two_sixes_are_mordheims_ruined_hovels():
    rules, terms = built_in(setting="nemesis-crown"), Terms(choices=("rumble",))

    after = fight(veterans(), rules, after=((6, 6), 4), scenario="last-chance-inn", terms=terms)

    assert (after.shards, after.gold) == (3, 100 + 4)


def test_a_sister_who_stands_guard_at_the_bridge_misses_the_second_battle():
    battle = fought("script-of-sigmar-bridge", "b", defender="a", scored={"stood-guard": "a-1"})

    assert battle.roster("a").find("a-1")[1].games_to_miss == 1
