from random import Random

import pytest
from django.urls import reverse

from battles.verification import problems
from rules.adjustments.injuries import ApplyTable
from rules.core.refusal import Refusal
from rules.core.tables import Table
from rules.running.answering import Reply, answer
from rules.running.sequence import Inputs, resolve
from tests.battles.club import DEAD, Club, injury
from tests.factories import UserFactory
from tests.scripting import built_in, group, stats_of, warband

pytestmark = pytest.mark.django_db


@pytest.fixture
def club():
    return Club()


@pytest.fixture
def adjust(client, club):
    client.force_login(club.arbiter)

    def post(adjustment, warrior="", status=302, **fields):
        url = f"{reverse('adjust', args=[club.ours.pk])}?warrior={warrior}"
        response = client.post(url, {"adjustment": adjustment, "reason": "Agreed", **fields})
        assert response.status_code == status
        assert problems() == []
        return club.roster() if status == 302 else response.text

    return post


def test_gold_and_shards_are_marked_in_the_history(adjust, client, club):
    roster = adjust("treasury", gold=-30, shards=2)

    assert (roster.gold, roster.shards) == (70, 2)
    page = client.get(reverse("timeline", args=[club.ours.pk])).text
    assert all(words in page for words in ("Adjustment", "-30 gc, +2 shards", "Reason: Agreed"))


def test_experience_characteristics_games_and_the_leader(adjust):
    adjust("experience", "lads-2", by=3)
    adjust("characteristic", "fritz", stat="S", by=2)
    adjust("games", "fritz", games=2)
    roster = adjust("leader", "otto")

    assert (roster.group("lads").xp, stats_of(roster, "fritz")["S"]) == (3, 5)
    assert (roster.find("fritz")[1].games_to_miss, roster.leader) == (2, "otto")


def test_a_row_of_a_table_its_cure_and_free_text(adjust):
    roster = adjust("table", "fritz", result="hero-injuries/leg-wound")
    assert stats_of(roster, "fritz")["M"] == 3
    wound = roster.find("fritz")[1].conditions[0].id

    assert stats_of(adjust("remove-condition", "fritz", condition=wound), "fritz")["M"] == 4
    adjust("remove-condition", "fritz", condition=wound, strike_off="on")
    roster = adjust("write-condition", "fritz", name="Cursed", harmful="on")

    assert [each.name for each in roster.find("fritz")[1].conditions] == ["Cursed"]


def test_a_roll_on_a_table_waits_for_its_die(adjust, club):
    adjust("table", "fritz", result="hero-injuries/")

    assert club.ours.draft.action == ApplyTable(warrior="fritz", table="hero-injuries")


@pytest.mark.slow
def test_every_row_of_every_table_applies_or_is_refused_with_a_cause():
    roster = warband(group("hans", "mercenary-captain"), group("lads", "warrior", size=2))
    inputs, applied = Inputs(roster, built_in()), 0
    for table in built_in().all(Table):
        for row in table.rows:
            for warrior in ("", "hans", "lads-1"):
                run = ApplyTable(warrior=warrior, table=table.slug, row=row.slug).run
                try:
                    reply = Reply(roll=True, random=Random(1))
                    answer(lambda given, run=run: resolve(run, inputs, given), {}, reply)
                    applied += 1
                except Refusal as refusal:
                    assert row.name in str(refusal)
    assert applied > 100


@pytest.mark.slow
def test_skills_spells_mutations_and_items_come_and_go(adjust, club):
    adjust("give-ability", "fritz", ability="skill/step-aside/")
    adjust("give-ability", "fritz", ability="mutation/tentacle/")
    adjust("give-ability", "fritz", ability="spell/dread-of-aramar/lesser-magic")
    adjust("give-item", "fritz", item="sword")
    fritz = adjust("give-item", "fritz", name="Lucky turnip").group("fritz")
    known = [each.name for each in (*fritz.skills, *fritz.mutations, *fritz.spells)]
    assert known == ["Step Aside", "Tentacle", "Dread of Aramar"]
    assert [each.name for each in fritz.gear] == ["Axe", "Sword", "Lucky turnip"]

    for name in known:
        adjust("take-ability", "fritz", name=name)
    for gear in fritz.gear[1:]:
        adjust("take-item", "fritz", gear=gear.id)

    assert club.roster() == club.ours.roster


def test_a_dead_leader_is_succeeded_and_comes_back_as_he_was(adjust, club):
    assert adjust("remove", "hans", fate="dead").leader == "otto"

    roster = adjust("bring-back", fallen="hans")

    assert (roster.group("hans"), roster.fallen) == (club.ours.roster.group("hans"), ())


def test_coming_back_does_not_copy_what_he_left_in_the_stash(adjust):
    adjust("remove", "fritz", fate="retired", keep_gear="on")

    roster = adjust("bring-back", fallen="fritz")

    assert (len(roster.stash), roster.group("fritz").gear) == (1, ())


def test_a_henchman_killed_in_battle_rejoins_his_group(adjust, club):
    club.fight(club.ours, club.theirs, out=["lads-1"], dice={injury("lads-1"): DEAD % 10})
    assert len(club.roster().group("lads").members) == 2

    assert len(adjust("bring-back", fallen="lads-1").group("lads").members) == 3


def test_captive_and_freed(adjust):
    assert adjust("captivity", "fritz", captor="theirs").find("fritz")[1].captor.name == "Theirs"
    assert adjust("captivity", "fritz", captor="-").find("fritz")[1].captor is None


@pytest.mark.parametrize(
    ("adjustment", "warrior", "fields", "cause"),
    [
        ("treasury", "", {"gold": -101}, "has 100 gc and cannot pay 101"),
        ("treasury", "", {"gold": 5, "reason": ""}, "required"),
        ("treasury", "", {}, "Give an amount"),
        ("experience", "fritz", {"by": -9}, "has only 8 experience"),
        ("characteristic", "fritz", {"stat": "W", "by": -1}, "cannot become 0"),
        ("give-item", "", {}, "Either choose an item"),
    ],
)
def test_bad_input_is_refused_with_its_cause(adjust, club, adjustment, warrior, fields, cause):
    assert cause in adjust(adjustment, warrior, 422, **fields)
    assert club.roster() == club.ours.roster


def test_a_double_tap_acts_once(adjust):
    adjust("treasury", gold=5, key="once")

    assert adjust("treasury", gold=5, key="once").gold == 105


def test_only_arbiters_adjust(adjust, client, club):
    client.force_login(club.ours.player)
    adjust("treasury", status=403, gold=5)
    client.force_login(UserFactory())
    adjust("treasury", status=404, gold=5)
