import pytest
from django.urls import reverse

from battles.forms.report import ReportForm
from rules.running.battle import Fact
from tests.battles.fighting import begin
from tests.battles.resolving import resolve_and_commit
from tests.factories import CampaignFactory, UserFactory, add_player, enter, fresh
from tests.rules.scenarios.staging import A, B, company, ended, results, stage
from tests.scripting import built_in, group

HUNT = "wyrdstone-hunt-revised"


def told(game, **answers):
    form = ReportForm(game.record, game.rules, {k.replace("_", "-"): v for k, v in answers.items()})
    return form.amended() if form.is_valid() else form.errors.as_text()


@pytest.fixture
def played(db):
    campaign = CampaignFactory()
    ours, theirs = enter(campaign, A), enter(campaign, B)
    battle = begin(ours, theirs)
    return battle, ours, theirs, reverse("battle-report", args=[battle.pk])


def test_a_rout_decides_the_result():
    assert results(told(stage("skirmish"), routed=["a"])) == ["lost", "won"]


def test_a_result_that_follows_from_a_deed_is_derived_again():
    game = stage(HUNT)
    first = told(game, deed_sniper="a", marker_outer_1="a-1", marker_outer_2="b-1")
    shown = ReportForm(first, game.rules).initial

    second = told(game.but(record=first), **(shown | {"deed-sniper": "b"}))

    assert (results(first), results(second)) == (["won", "lost"], ["lost", "won"])
    assert told(game.but(record=first), **shown) == first


def test_one_who_sat_out_can_be_brought_back():
    game = stage("skirmish")
    without = told(game, state_a_1="sat-out", result="0")

    assert without.fighter("a-1") is None
    assert told(game.but(record=without), result="0") == ended(game, 0)


@pytest.mark.parametrize(
    "scenario, answers, message",
    [
        ("skirmish", {}, "Say who won"),
        ("skirmish", {"result": "0", "routed": ["a"]}, "gives another result"),
        ("skirmish", {"result": "0", "state_a_1": "by:a-2"}, "not one of the choices"),
        (
            "skirmish",
            {"result": "0", "state_a_1": "by:b-1", "state_b_1": "sat-out"},
            "sat the battle",
        ),
        (HUNT, {"marker_centre_1": "a-1", "state_a_1": "out"}, "has dropped"),
        ("chance-encounter", {"result": "0", "count_carried_a": 4}, "less than or equal to 3"),
        ("occupy", {"count_buildings_a": 3, "count_buildings_b": 3}, "more than 5"),
        ("breakthrough", {"attacker": "1", "fact_broke_through": ["a-1"]}, "Only the attacker"),
        ("breakthrough", {"fact_broke_through": ["a-1", "b-1"]}, "Only the attacker"),
    ],
)
def test_a_report_that_cannot_be_true_is_refused(scenario, answers, message):
    assert message in told(stage(scenario), **answers)


def test_the_side_with_fewer_warriors_cannot_take_the_find_that_it_defends():
    game = stage("defend-the-find", A, company("b", 8))

    assert "Only the attacker" in told(game, deed_overrun="b")
    assert results(told(game, deed_overrun="a")) == ["won", "lost"]


def test_with_three_sides_not_all_can_win_and_nor_can_one_that_routed():
    game = stage("skirmish", A, B, company("c"))

    assert "Not every side" in told(game, result=["0", "1", "2"])
    assert "A routed" in told(game, result=["0"], routed=["a"])
    assert results(told(game, result=["draw"], routed=["a"])) == ["lost", "draw", "draw"]


def test_wounds_and_healing_are_asked_for_only_under_the_options_that_use_them():
    chart = {"hero_injury_chart": "adventurers-chart"}
    rules = built_in(adv_rolls="per_drop", adv_healing_offset="per_wound", **chart)
    answers = {"result": "0", "fact_wounds_a_1": 5, "fact_healed_a_1": 4}

    assert told(stage("skirmish", rules=rules), **answers).facts == (
        Fact(warrior="a-1", name="healed", count=4),
        Fact(warrior="a-1", name="wounds", count=5),
    )
    assert told(stage("skirmish", rules=built_in(**chart)), **answers).facts == ()


def test_only_items_whose_use_matters_are_asked_about():
    ours = company("a", 9, group("lucky", gear=["sword", "rabbits-foot"]))
    game = stage("skirmish", ours, B)

    assert [uid for uid, _ in ReportForm(game.record, game.rules).fields["items"].choices] == [
        "lucky-gear-1"
    ]
    assert told(game, result="0", items=["lucky-gear-1"]).items_used == ("lucky-gear-1",)


def test_saving_leads_to_the_players_aftermath(client_of, played):
    battle, _, theirs, url = played

    page = client_of(theirs.player).post(url, {"result": "1", "state-a-1": "by:b-2"})

    assert page.url == reverse("aftermath", args=[battle.pk, theirs.pk])
    assert fresh(battle).record.casualty("a-1").by_warband == "b"


def test_it_can_be_changed_until_the_first_aftermath_commits(client_of, played):
    battle, ours, theirs, url = played
    client = client_of(ours.player)
    client.post(url, {"result": "1"})
    client.post(url, {"result": "draw"})
    resolve_and_commit(battle, theirs)

    page = client.post(url, {"result": "0"})

    assert page.status_code == 422 and "Only an arbiter can correct" in page.text
    assert results(fresh(battle).record) == ["draw", "draw"]


def test_a_stale_report_is_refused_once_and_keeps_what_was_typed(client_of, played):
    battle, ours, theirs, url = played
    seen = {"revision": battle.revision}
    for _ in range(2):
        assert client_of(ours.player).post(url, seen | {"result": "0"}).status_code == 302

    client, mine = client_of(theirs.player), {"result": "1", "state-a-1": "by:b-2"}
    page = client.post(url, seen | mine)
    assert page.status_code == 422 and '<option value="by:b-2" selected>' in page.text
    client.post(url, {"revision": page.context["revision"]} | mine)

    assert results(fresh(battle).record) == ["lost", "won"]


def test_only_its_players_and_arbiters_report(client_of, played):
    battle, _, _, url = played

    assert client_of(add_player(battle.campaign)).post(url, {"result": "0"}).status_code == 403
    assert client_of(UserFactory()).get(url).status_code == 404
    assert fresh(battle).state == "playing"
