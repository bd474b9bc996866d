import pytest
from django.urls import reverse

from exchange.rosters.listing import Listing
from exchange.services.importing import hold_all_for_review, import_warband
from rules.core.allowing import allowed_keys, is_allowed
from rules.core.catalogue import WarbandList
from rules.core.hirelings import Hireling
from rules.core.options import Options
from rules.core.refusal import Refusal
from rules.market.hiring import TakeOnHireling
from tests.factories import enter
from tests.scripting import built_in, group, play, warband

ORCS, KISLEVITES, UNDEAD = (("warband", slug) for slug in ("orc-mob", "kislevites", "undead"))


def as_shown(desk):
    form = desk.visit("allowed").page.context["form"]
    shown = {field.name: field.initial for field in form}
    return shown | {
        f"initial-{name}": value if isinstance(value, str) else " ".join(value)
        for name, value in shown.items()
    }


@pytest.mark.parametrize(
    ("grade", "allowed"), [("core", True), ("1c", True), ("2a", False), (None, True)]
)
def test_a_new_campaign_allows_up_to_1c_and_its_own(grade, allowed):
    assert is_allowed(WarbandList(slug="x", name="X", grade=grade), Options()) == allowed


def test_every_built_in_list_and_hireling_has_a_grade():
    rules = built_in()

    assert all(rule.grade for rule in (*rules.all(WarbandList), *rules.all(Hireling)))
    assert (rules.named(*UNDEAD).grade, rules.named(*ORCS).grade) == ("core", "1a")


@pytest.mark.slow
def test_a_grade_is_barred_but_for_one_list(desk):
    desk.send(as_shown(desk) | {"1a": "none"})
    assert ORCS not in allowed_keys(desk.rules) and UNDEAD in allowed_keys(desk.rules)

    desk.send(as_shown(desk) | {"1a-warband": ["orc-mob"]})

    assert allowed_keys(desk.rules) & {ORCS, KISLEVITES} == {ORCS}
    assert desk.campaign.rule_changes.last().note == "Now allowed: Orc Mob."


@pytest.mark.slow
def test_a_stale_page_sent_twice_undoes_nothing(desk, second_desk):
    stale = as_shown(desk)
    second_desk.send(as_shown(second_desk) | {"1a": "none"})

    for _ in range(2):
        desk.send(stale | {"core-warband": set(stale["core-warband"]) - {"undead"}})

    assert not allowed_keys(desk.rules) & {ORCS, UNDEAD}
    assert desk.campaign.rule_changes.count() == 3


@pytest.mark.slow
def test_saving_the_settings_leaves_what_is_allowed(desk):
    desk.send(as_shown(desk) | {"1a": "none"})
    seen = desk.visit("campaign-settings").page.context["form"].initial["seen"]

    desk.send({"name": "Spring", "seen": seen, "chapters": 12})

    assert desk.rules.options.chapters == 12 and ORCS not in allowed_keys(desk.rules)


def test_what_is_barred_is_not_offered_and_founding_it_is_refused_by_name(desk):
    ours = enter(desk.campaign, warband(group("hans")))
    desk.send(as_shown(desk) | {"1a": "none"})

    assert "Orc Mob" not in desk.visit("found-warband").text
    desk.send({"name": "Da Boyz", "type": "orc-mob"})

    assert "does not allow the warband list Orc Mob" in desk.text
    assert desk.campaign.warbands.count() == 1
    hirelings = desk.client.get(reverse("hirelings", args=[ours.pk])).text
    assert "Ogre Bodyguard" in hirelings and "Tilean Marksman" not in hirelings


def test_a_roster_of_a_barred_list_is_not_imported(desk):
    desk.send(as_shown(desk) | {"core": "none"})
    who, listing = desk.campaign.arbiter, Listing(format="a file", name="Ours", type="Undead")
    [pending] = hold_all_for_review(campaign=desk.campaign, listings=[listing], actor=who)

    with pytest.raises(Refusal, match="does not allow the warband list Undead"):
        import_warband(pending=pending, player=who, actor=who)


def test_hiring_one_who_is_barred_is_refused_by_name():
    rules = built_in(barred_hirelings=("warlock",))
    roster = warband(group("hans"), gold=100, phase="market")

    with pytest.raises(Refusal, match="does not allow the hireling Warlock"):
        play(TakeOnHireling(hireling="warlock").run, roster, rules=rules)
