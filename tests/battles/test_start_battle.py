import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from battles.models.battle import Battle
from battles.services.battles import cancel_start
from campaigns.models.campaign import Campaign
from rules.core.refusal import Refusal
from rules.effects.finds import GainItem
from rules.running.answering import Reply
from rules.running.scope import Scope
from rules.scenarios.muster import Guest
from tests.battles.fighting import begin, fight
from tests.battles.resolving import resolve_and_commit
from tests.factories import CampaignFactory, UserFactory, add_player, enter, fresh
from tests.rules.wounding import conditions, hero, wound
from tests.scripting import group, play, skaven, warband

pytestmark = pytest.mark.django_db


def pair(ours=None):
    campaign = CampaignFactory()
    return campaign, enter(campaign, ours or hero()), enter(campaign, skaven())


def fighters(battle):
    return [fighter.id for fighter in battle.record.forces[0].fighters]


def post_new(client, campaign, *warbands, **fields):
    data = {"warbands": [each.pk for each in warbands], "scenario": "skirmish", "key": "k"}
    return client.post(reverse("new-battle", args=[campaign.pk]), data | fields)


def test_a_battle_is_one_entry_on_every_warband_and_keeps_their_ratings():
    campaign, ours, theirs = pair()

    battle = fight(ours, theirs, out={"hans": "runner"}, winner=theirs)

    entry = campaign.entries.get(kind="battle", battle=battle.uid)
    assert {each.warband for each in entry.snapshots.all()} == {ours, theirs}
    assert (fresh(ours).phase, fresh(ours).battles) == ("battle", 2)
    assert [(f.result, f.rating, f.leader) for f in battle.record.forces] == [
        ("lost", 25 + 13, "boss"),
        ("won", 25 + 5 + 15, "adept"),
    ]


def test_a_hero_who_misses_a_game_earns_nothing_and_fights_in_the_next():
    _, ours, theirs = pair(wound(hero(), 23, 2).roster)

    missed = fight(ours, theirs)
    ours, theirs = resolve_and_commit(missed, ours), resolve_and_commit(missed, theirs)

    assert (fighters(missed), ours.roster.group("hans").xp) == (["boss"], 8)
    assert "hans" in fighters(begin(ours, theirs))


@pytest.mark.parametrize("dice, fights", [((2, 1), False), ((2, 6), True)])
def test_each_old_battle_wound_is_rolled_and_a_one_costs_this_battle(client_of, dice, fights):
    _, ours, theirs = pair(wound(wound(hero(), 32).roster, 32).roster)
    battle, client = begin(ours, theirs, reply=Reply()), client_of(ours.player)
    url = reverse("before-battle", args=[battle.pk])
    page = client.get(reverse("companion", args=[battle.pk]), follow=True)
    first = page.context["form"].questions[0].key

    assert client.post(url, {first: 7}).status_code == 422
    second = client.post(url, {first: dice[0]}).context["form"].questions[0].key
    assert (fresh(battle).state, fresh(ours).phase) == ("setting_up", "market")
    client.post(url, {second: dice[1]})

    assert fresh(battle).state == "playing"
    assert ("hans" in fighters(fresh(battle))) == fights
    assert fresh(ours).roster.find("hans")[1].games_to_miss == 0


def test_a_head_wound_gives_a_condition_for_this_battle_alone(client_of):
    _, ours, theirs = pair(wound(hero(gold=0), 25, hero_injury_chart="adventurers-chart").roster)
    battle, client = begin(ours, theirs, reply=Reply()), client_of(ours.player)
    url = reverse("before-battle", args=[battle.pk])

    client.post(url, {client.get(url).context["form"].questions[0].key: 4})

    assert "Frenzy" in fresh(battle).record.fighter("hans").notes
    client.post(reverse("battle-report", args=[battle.pk]), {"result": "draw"})
    assert conditions(resolve_and_commit(battle, ours).roster) == ["Head Wound"]


def test_only_an_arbiter_calls_a_battle_off_once_dice_are_rolled(client_of):
    campaign, ours, theirs = pair(wound(wound(hero(), 32).roster, 32).roster)
    battle, client = begin(ours, theirs, reply=Reply()), client_of(ours.player)
    url = reverse("before-battle", args=[battle.pk])
    client.post(url, {client.get(url).context["form"].questions[0].key: 2})

    with pytest.raises(Refusal, match="already rolling"):
        begin(theirs, ours)
    assert client.post(url, {"cancel": 1}).status_code == 422
    cancel_start(battle=battle, actor=campaign.arbiter)

    assert begin(ours, theirs).state == "playing"


def test_a_bear_sits_out_with_its_tamer():
    lines = [("boss", "druzhina-captain"), ("tamer", "bear-tamer"), ("bear", "trained-bear")]
    kislev = warband(*(group(*line, of="kislevites") for line in lines), of="kislevites")
    _, ours, theirs = pair(kislev)

    assert fighters(begin(ours, theirs, left_out=["tamer"])) == ["boss"]


@pytest.mark.parametrize(
    "fields, message",
    [
        ({"phase": "battle"}, "aftermath first"),
        ({"phase": "retired"}, "has left the campaign"),
        ({"phase": "founding"}, "at least 3 warriors"),
        ({"tallies": {"upkeep": {"hans": 15}}}, "15 gc in upkeep"),
    ],
)
def test_a_warband_that_is_not_ready_is_refused(fields, message):
    campaign, ours, theirs = pair(hero(**fields))

    with pytest.raises(Refusal, match=message):
        begin(theirs, ours)

    assert not campaign.battles.exists() and fresh(theirs).phase == "market"


def test_a_player_who_forgets_his_own_warband_keeps_the_form(client_of):
    campaign, ours, theirs = pair()

    page = post_new(client_of(ours.player), campaign, theirs, scenario="occupy")

    assert (page.status_code, page.context["form"]["scenario"].value()) == (403, "occupy")
    assert "tick your own warband too" in page.text
    assert not campaign.battles.exists()


def test_only_an_arbiter_waives_a_limit_and_the_history_says_so(client_of):
    campaign, ours, theirs = pair(hero(phase="founding"))
    arbiter = client_of(campaign.arbiter)

    assert post_new(client_of(ours.player), campaign, ours, theirs, waiver="Go").status_code == 403
    assert "Waive the limits" in post_new(arbiter, campaign, ours, theirs).text
    post_new(arbiter, campaign, ours, theirs, waiver="A duel")

    entry = campaign.entries.get(kind="battle")
    assert entry.reason == "A duel" and "at least 3" in entry.waived


@pytest.mark.parametrize(
    "state, message", [({"chapter_open": False}, "is closed"), ({"ended": True}, "has ended")]
)
def test_no_battle_starts_in_a_closed_chapter_or_an_ended_campaign(state, message):
    campaign, ours, theirs = pair()
    Campaign.objects.filter(pk=campaign.pk).update(**state)

    with pytest.raises(Refusal, match=message):
        begin(ours, theirs)


def test_the_sides_are_checked():
    campaign, ours, theirs = pair()
    guest = Guest(name="Visitors")

    with pytest.raises(Refusal, match="both sides"):
        begin(ours, ours)
    with pytest.raises(Refusal, match="one is empty"):
        begin(ours, theirs, teams={"ours": 0, "theirs": 0})
    with pytest.raises(Refusal, match="for two sides"):
        begin(ours, theirs, guests=[guest], scenario="breakthrough")
    with pytest.raises(PermissionDenied):
        begin(ours, theirs, actor=add_player(campaign))


def test_a_double_tap_starts_one_battle(client_of):
    campaign, ours, theirs = pair()
    client = client_of(ours.player)

    first, second = (post_new(client, campaign, ours, theirs) for _ in range(2))

    assert first.url == second.url == reverse("companion", args=[Battle.objects.get().pk])
    assert post_new(client_of(UserFactory()), campaign, ours, theirs).status_code == 404


def test_a_guest_gives_experience_and_has_no_aftermath(client_of):
    campaign, ours, _ = pair()
    client, guest = client_of(ours.player), {"guest-0-name": "Visitors", "guest-0-type": "undead"}
    refused = post_new(client, campaign, ours, **guest)
    assert refused.status_code == 422 and 'value="Visitors"' in refused.text

    post_new(client, campaign, ours, **guest, **{"guest-0-rating": 100})
    battle = Battle.objects.get()
    leader, hero_2 = battle.record.forces[1].fighters[:2]
    report = {f"state-{leader.id}": "by:hans", "state-boss": f"by:{hero_2.id}", "result": "0"}
    client.post(reverse("battle-report", args=[battle.pk]), report)
    after = resolve_and_commit(battle, ours, 56, 5).roster

    assert [side.warband for side in battle.sides.all()] == [ours]
    assert after.group("hans").xp == 8 + 1 + 1 + 1
    assert after.find("boss")[1].conditions[0].name == "Hates all of Visitors"


@pytest.mark.parametrize(
    "roll, status, words",
    [
        (4 + 5, 200, "Surprise Attack. Ours picks attacker or defender"),
        (6 + 6, 200, "Ours chooses the scenario"),
        (13, 422, "A 2D6 shows 2 to 12"),
    ],
)
def test_the_roll_for_a_scenario(client_of, roll, status, words):
    campaign, ours, theirs = pair()

    page = post_new(client_of(ours.player), campaign, ours, theirs, roll=1, rolled=roll)

    assert (page.status_code, words in page.text) == (status, True)
    assert not campaign.battles.exists()


def scenario_step(campaign):
    return next(s for s in campaign.entries.get(kind="battle").steps if s.prompt == "Scenario")


@pytest.mark.slow
def test_the_apps_roll_for_a_scenario_stands_and_goes_into_the_history(client_of):
    campaign, ours, theirs = pair()
    client, url = client_of(ours.player), reverse("new-battle", args=[campaign.pk])

    pages = [post_new(client, campaign, ours, theirs, roll=1) for _ in range(6)]
    (told,) = {page.context["roll_result"] for page in pages}
    assert client.get(url).context["roll_result"][:10] == told[:10]
    post_new(client, campaign, ours, theirs)

    step = scenario_step(campaign)
    assert step.by_app and told.startswith(f"Rolled {step.value}")
    assert "roll_result" not in client.get(url).context


def test_a_scenario_other_than_the_one_rolled_is_said_to_be_so(client_of):
    campaign, ours, theirs = pair()
    client = client_of(ours.player)

    post_new(client, campaign, ours, theirs, roll=1, rolled=3)
    post_new(client, campaign, ours, theirs)

    step = scenario_step(campaign)
    assert (step.by_app, step.outcome) == (False, "Street Fight, but the players chose Skirmish.")


@pytest.mark.parametrize(
    ("qualities", "words"),
    [([1], "Theirs picks the scenario (Fake map)"), ([4], "Ours picks the scenario (Catacomb map)"),
     ([1, 4], "Rolled 7: Skirmish"), ([2], "Rolled 7: Skirmish")],
)  # fmt: skip
def test_a_map_takes_the_place_of_the_roll(client_of, qualities, words):
    find = GainItem(item="mordheim-map", count=len(qualities))
    mapped = play(lambda sequence: find.run(Scope(sequence, "map")), hero(), *qualities).roster
    campaign, ours, theirs = pair(mapped)

    page = post_new(client_of(ours.player), campaign, ours, theirs, roll=1, rolled=7)

    assert words in page.text
