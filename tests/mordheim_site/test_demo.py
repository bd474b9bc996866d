import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from battles.models.battle import Battle
from battles.standings import standings
from battles.verification import problems
from campaigns.models import User
from mordheim_site.demo.season import Season
from rules.authoring.checking import problems_of_change
from rules.market.dismissing import Dismiss
from rules.running.bounties import wanted_among
from rules.scenarios.scenario import Scenario
from tests.scripting import built_in

pytestmark = [pytest.mark.slow, pytest.mark.django_db]


def demo(*arguments):
    out = StringIO()
    call_command("demo", "--json", *arguments, stdout=out)
    return json.loads(out.getvalue())


def played(**size):
    season = Season(**size)
    assert len(list(season.play())) == size["warbands"] * (size["chapters"] + 1)
    return season


def test_each_run_makes_its_own_campaign_and_accounts(client):
    first, second = (demo("--warbands", "2", "--chapters", "1", "--seed", "1") for _ in range(2))

    assert first["campaign"] != second["campaign"]
    assert first["arbiter"]["password"] != second["arbiter"]["password"]
    player = User.objects.get(username=second["player"]["username"])
    assert player.check_password(second["player"]["password"])
    client.force_login(player)
    pages = [second["url"], *second["warbands"], first["url"]]
    assert [client.get(page).status_code for page in pages] == [200, 200, 200, 404]
    home = client.get(second["url"]).text
    assert "Next game night" in home and "I can come" in home and "has challenged" in home
    chronicle = client.get(f"{second['url']}chronicle/").text
    assert "tell it</p>" in chronicle and 'class="crest' in chronicle


def test_the_same_seed_plays_the_same_game():
    one, other = (played(warbands=3, chapters=3, seed=7).campaign for _ in range(2))

    fields = ("name", "gold", "shards", "rating")
    assert list(one.warbands.values_list(*fields)) == list(other.warbands.values_list(*fields))


def test_a_large_demo_repeats_no_warband_list_or_scenario_and_verifies():
    campaign = played(warbands=15, chapters=3, seed=1).campaign

    rules = campaign.rules
    assert len({w.roster.type for w in campaign.warbands.all()}) == campaign.warbands.count()
    fought = [battle.record.scenario for battle in Battle.objects.all()]
    assert len(set(fought)) == min(len(fought), len(rules.all(Scenario)))
    assert problems(campaign) == []


@pytest.mark.parametrize(
    "arguments", [("--warbands", "1"), ("--chapters", "-1"), ("--warbands", "999")]
)
def test_a_size_past_the_limits_is_refused(arguments):
    with pytest.raises(CommandError, match=f"{arguments[0]} must be"):
        demo(*arguments)


def test_the_clubs_own_rules_could_be_published_and_its_list_is_played():
    campaign = played(warbands=2, chapters=5, seed=1).campaign

    rivermen = campaign.warbands.get(type_name="Stir Rivermen")
    assert problems_of_change(built_in(), campaign.rules) == []
    rosters = [warband.roster for warband in campaign.warbands.all()]
    assert wanted_among(rosters)
    assert any(count for row in standings(campaign) for _, count in row.counters)
    assert rivermen.battles == 1 and "Boathook" in rivermen.snapshots.earliest("pk").roster_json


def test_a_warband_left_with_nobody_just_before_a_battle_makes_way(monkeypatch):
    def lose_everyone(player):
        for _, warrior in reversed(list(player.roster.warriors())):
            player.attempt(Dismiss(warrior=warrior.id))

    monkeypatch.setattr("mordheim_site.demo.season.settle_affairs", lose_everyone)

    campaign = played(warbands=2, chapters=1, seed=1).campaign

    assert sorted(campaign.warbands.values_list("battles", flat=True)) == [0, 0, 1, 1]


@pytest.mark.parametrize("setting", sorted(set(built_in().names("setting")) - {"mordheim"}))
def test_each_setting_is_played_and_verifies(setting):
    # In Khemri, this seed leaves a warband with no rare item to look for.
    assert problems(played(warbands=4, chapters=2, seed=4, setting=setting).campaign) == []
