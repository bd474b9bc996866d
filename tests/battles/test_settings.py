import re
from random import Random

import pytest
from django.core.management import CommandError, call_command
from django.utils.html import strip_tags

from battles.services.aftermath import resolve_aftermath
from battles.services.battles import answer_start, resolve_start
from battles.services.companion import end_battle, record_taps, undo_tap
from battles.services.corrections import amend_start, plan_of
from campaigns.models.campaign import Campaign
from mordheim_site.demo.player import Player
from rules.core.allowing import is_allowed
from rules.core.campaign_rules import CampaignRule
from rules.core.catalogue import WarbandList
from rules.core.settings import Setting
from rules.running.answering import Reply
from rules.scenarios.play import Die
from rules.scenarios.taps import Rolled, TurnBegun
from tests.battles.fighting import begin, fight
from tests.factories import CampaignFactory, UserFactory, enter, fresh
from tests.pages import Tab
from tests.rules.scenarios.staging import company

pytestmark = pytest.mark.django_db
# With the words around it, and not as part of a name.
WYRDSTONE = re.compile(r".{0,30}(?<!Warpstone )\b(?:[Ss]hards?|[Ww]yrdstone)\b(?! [A-Z]).{0,30}")


def rivals(**options):
    campaign = CampaignFactory(**options)
    return campaign, enter(campaign, company("a", shards=2)), enter(campaign, company("b"))


def test_a_campaign_starts_in_the_setting_chosen(client_of):
    page = Tab(client_of(UserFactory()), "/campaigns/new/", htmx=False)

    page.send({"name": "Sand", "setting": "khemri"}, having="name")

    assert Campaign.objects.get().rules.treasure.name == "treasure"


@pytest.mark.slow
def test_a_new_setting_allows_its_lists_and_leaves_a_battle_that_has_begun(client_of):
    campaign, ours, theirs = rivals(grades=("core",))
    battle = fight(ours, theirs, out=["a-1"], winner=theirs)
    page = Tab(client_of(campaign.arbiter), f"/campaigns/{campaign.pk}/settings/", htmx=False)

    page.send({"setting": "nemesis-crown"}, having="seen")

    rules = fresh(campaign).rules
    assert campaign.rule_changes.latest("pk").note.startswith("Setting: Nemesis Crown. Now allowed")
    assert is_allowed(rules.get(WarbandList, "black-orcs"), rules.options)
    assert not is_allowed(rules.get(WarbandList, "pirates"), rules.options)
    Player(theirs.player, theirs, Random(1)).resolve(fresh(battle))
    said = [change.sentence() for change in fresh(theirs).head.changes]
    assert any(re.search(r"shards? \(exploration\)", sentence) for sentence in said)


def test_an_event_is_undone_at_the_table_and_reaches_the_aftermath():
    _, ours, theirs = rivals(setting="nemesis-crown")
    key, actor = "turn/1/table/forest-events/a", ours.player

    def rolled(battle, roll):
        dice = {f"{key}/all/chance": Die(value=6), f"{key}/all/0": Die(value=roll)}
        taps = [TurnBegun(turn=1), Rolled(prompt=key, dice=dice)]
        return record_taps(battle=battle, taps=lambda game: taps, actor=actor)

    battle = rolled(begin(ours, theirs), 16)
    battle = undo_tap(battle=battle, tap_id=battle.taps.latest("pk").pk, actor=actor)
    assert battle.record.events == ()

    battle = end_battle(battle=rolled(battle, 25), winners=[0], actor=actor)

    [question] = resolve_aftermath(battle, fresh(theirs).roster, {}).questions
    assert "mushroom seller" in question.prompt


def test_a_report_records_an_event_and_must_say_whom_it_fell_on(client_of):
    _, ours, theirs = rivals(setting="nemesis-crown")
    battle, client = begin(ours, theirs), client_of(ours.player)
    page = Tab(client, f"/battles/{battle.pk}/result/", htmx=False)
    report = {"result": "0", "event-forest-events-1": "forest-lore"}

    refused = page.send(report, having="revision")
    page.send(report | {"event-forest-events-1-on": "b"}, having="revision")

    assert "Forest Lore falls on one warband. Say which." in refused.text
    assert [(e.row, e.warband) for e in fresh(battle).record.events] == [("forest-lore", "b")]
    assert "Forest Lore (B)" in client.get(battle.get_absolute_url()).text


def test_an_arbiter_corrects_the_weather():
    campaign, ours, theirs = rivals(setting="khemri")
    weather = "event/khemri-weather/battle/all/0"
    battle = begin(ours, theirs, reply=Reply({weather: 7}))
    drinks = {
        question.key: "all" for question in resolve_start(battle, battle.answers)[0].questions
    }
    battle = answer_start(battle=battle, reply=Reply(drinks), actor=ours.player)
    battle = end_battle(battle=battle, winners=[0], actor=ours.player)

    amend_start(battle=battle, reply=Reply({weather: 12}), actor=campaign.arbiter)

    assert [event.row for event in plan_of(fresh(battle)).record.set_up_events] == ["dust-storm"]


@pytest.mark.slow
def test_no_page_speaks_of_wyrdstone_in_another_setting(client_of):
    campaign, ours, theirs = rivals(setting="empire-in-flames", points_shard=1)
    battle = fight(ours, theirs, winner=ours)
    Player(ours.player, ours, Random(1)).resolve(battle)
    client = client_of(campaign.arbiter)
    pages = [
        *(
            f"/warbands/{ours.pk}/{page}"
            for page in ("", "market/", "print/", "history/", "adjust/")
        ),
        *(f"/campaigns/{campaign.pk}/{page}" for page in ("", "standings/", "charts/", "honours/")),
        f"/campaigns/{campaign.pk}/scenarios/wyrdstone-hunt/",
        f"/campaigns/{campaign.pk}/reference/hireling/nicodemus/",
        battle.get_absolute_url(),
    ]

    responses = {url: client.get(url) for url in pages}

    assert [url for url, response in responses.items() if response.status_code != 200] == []
    said = {url: WYRDSTONE.findall(strip_tags(page.text)) for url, page in responses.items()}
    assert {url: words for url, words in said.items() if words} == {}


def test_the_reference_shows_every_setting_and_optional_rule_in_use_or_not(client_of):
    campaign = CampaignFactory()
    client, reference = client_of(campaign.arbiter), f"/campaigns/{campaign.pk}/reference/"
    index = client.get(reference).text

    for rule in (*campaign.rules.all(Setting), *campaign.rules.all(CampaignRule)):
        assert f"{reference}{rule.kind}/{rule.slug}/" in index
    for setting in campaign.rules.all(Setting):
        assert setting.name in client.get(f"{reference}setting/{setting.slug}/").text


def test_the_demo_names_the_settings_when_given_another():
    with pytest.raises(CommandError, match=r"--setting must be .*khemri.*, not atlantis"):
        call_command("demo", "--setting", "atlantis")
