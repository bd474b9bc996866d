import pytest
from django.test import Client
from django.urls import reverse

from campaigns.models.accounts import token_digest
from exchange.models.ways_in import ApiToken
from rules.core.roster import HeldEffect
from tests.factories import CampaignFactory, UserFactory, enter
from tests.rules.scenarios.staging import company
from tests.rules.wounding import hero
from tests.scripting import skaven

pytestmark = pytest.mark.django_db


def api_as(user):
    ApiToken.objects.get_or_create(user=user, digest=token_digest(f"secret-{user.pk}"))
    client = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer secret-{user.pk}"})

    def call(method, path, body=None, status=200):
        data = {} if body is None else {"data": body, "content_type": "application/json"}
        response = getattr(client, method)(f"/api/v1{path}", **data)
        assert response.status_code == status, response.text
        return response.json()

    return call


@pytest.fixture
def campaign():
    campaign = CampaignFactory()
    campaign.ours, campaign.theirs = enter(campaign, hero()), enter(campaign, skaven())
    return campaign


def ended_battle(call, campaign):
    body = {"warbands": [campaign.ours.pk, campaign.theirs.pk], "key": "first"}
    battle = call("post", f"/campaigns/{campaign.pk}/battles", body)
    result = {"winners": ["ours"], "casualties": [{"warrior": "hans", "by": "runner"}]}
    return call("put", f"/battles/{battle['id']}/result", result)


def test_a_battle_and_its_aftermath_can_be_played_through_it(campaign):
    call, ours = api_as(campaign.ours.player), campaign.ours.pk
    battle = ended_battle(call, campaign)
    aftermath = f"/battles/{battle['id']}/aftermaths/{ours}"

    for value in (26, [6, 5]):
        key = call("get", aftermath)["questions"][0]["key"]
        sheet = call("post", f"{aftermath}/answers", {"answers": {key: value}})
    call("post", f"{aftermath}/commit", {"preview": "stale"}, status=409)
    done = call("post", f"{aftermath}/commit", {"preview": sheet["preview"]})

    now, then = call("get", f"/warbands/{ours}"), call("get", f"/warbands/{ours}/entries/1")
    assert [roster["groups"][1]["members"][0]["profile"]["T"] for roster in (then, now)] == [3, 2]
    assert (now["entry"], now["shards"], now["rating"]) == (done["entry"], 2, 41)
    last = call("get", f"/warbands/{ours}/entries")["items"][-1]
    assert (last["kind"], last["steps"][0]["row"]) == ("aftermath", "Chest Wound")
    top = call("get", f"/campaigns/{campaign.pk}/standings")["items"][0]
    assert (top["warband"]["name"], top["points"]) == ("Ours", 3)
    assert call("get", f"/campaigns/{campaign.pk}/battles")["count"] == 1


def test_a_result_names_the_attacker_and_the_horde_leaders():
    campaign = CampaignFactory()
    warbands = [enter(campaign, company(name)).pk for name in ("red", "rust", "blue")]
    call = api_as(campaign.arbiter)
    body = {"warbands": warbands, "teams": [0, 0, 1], "scenario": "storm-the-bastion"}
    result = f"/battles/{call('post', f'/campaigns/{campaign.pk}/battles', body)['id']}/result"

    for field in ({"attacker": "nobody"}, {"horde_leaders": ["nobody"]}):
        assert "“nobody” is in this battle" in call("put", result, field, status=422)["detail"]
    call("put", result, {"attacker": "blue", "horde_leaders": ["rust-boss"]})

    record = campaign.battles.get().record
    assert (record.attacker, record.commanders) == (1, ("rust-boss", "blue-boss"))


def test_a_battle_is_dated_and_only_an_arbiter_accepts_other_dice(campaign):
    call = api_as(campaign.arbiter)
    body = {"warbands": [campaign.ours.pk, campaign.theirs.pk], "played_on": "2020-02-29"}
    battle = call("post", f"/campaigns/{campaign.pk}/battles", body)
    call("put", f"/battles/{battle['id']}/result", {"winners": ["ours"]})
    answers = f"/battles/{battle['id']}/aftermaths/{campaign.ours.pk}/answers"
    reply = {"answers": {"exploration/dice": [1]}, "as_played": "We forgot the others"}

    api_as(campaign.ours.player)("post", answers, reply, status=403)
    steps = call("post", answers, reply)["steps"]

    assert "We forgot the others" in [step["as_played"] for step in steps]
    [listed] = call("get", f"/campaigns/{campaign.pk}/battles")["items"]
    assert battle["played_on"] == listed["played_on"] == "2020-02-29"


def test_refusals_name_their_cause(campaign):
    call = api_as(campaign.ours.player)
    answers = f"/battles/{ended_battle(call, campaign)['id']}/aftermaths/{campaign.ours.pk}/answers"
    body = {"answers": {"injury/hans/0": 17}}

    assert "A D66 cannot roll 17" in call("post", answers, body, status=422)["detail"]
    assert "dice" in call("post", answers, {"dice": 1}, status=422)["detail"]
    assert (
        "not your warband" in api_as(campaign.theirs.player)("post", answers, body, 403)["detail"]
    )
    api_as(UserFactory())("post", answers, body, status=404)


def test_lists_are_paged_and_hold_only_your_campaigns(campaign):
    CampaignFactory()
    call = api_as(campaign.arbiter)

    page = call("get", f"/campaigns/{campaign.pk}/warbands?limit=1&offset=1")

    assert (page["count"], [each["name"] for each in page["items"]]) == (2, ["Theirs"])
    assert [each["id"] for each in call("get", "/campaigns")["items"]] == [campaign.pk]
    call("get", "/campaigns?limit=101", status=422)


def test_a_table_comes_with_its_odds(campaign):
    table = api_as(campaign.arbiter)("get", f"/campaigns/{campaign.pk}/tables/hero-injuries")

    assert [table["rows"][0][key] for key in ("roll", "name", "chance")] == [
        "11-15",
        "Dead",
        "5/36",
    ]


def test_a_token_is_shown_once_and_works_until_it_is_revoked(client_of):
    client, page = client_of(UserFactory()), reverse("api-tokens")
    secret = client.post(page, {"name": "Bot", "key": "k"}).context["secret"]
    client.post(page, {"name": "Bot", "key": "k"})

    def status():
        return (
            Client()
            .get("/api/v1/campaigns", headers={"Authorization": f"Bearer {secret}"})
            .status_code
        )

    assert (status(), secret in client.get(page).text) == (200, False)
    client.post(page, {"revoke": ApiToken.objects.get().pk})
    assert status() == 401


def test_a_session_is_no_token(campaign, client_of):
    assert client_of(campaign.arbiter).get("/api/v1/campaigns").status_code == 401


@pytest.mark.slow
def test_the_openapi_page_loads_nothing_from_another_host(client):
    assert "/api/v1/campaigns" in client.get("/api/v1/openapi.json").json()["paths"]
    assert "://" not in client.get("/api/v1/docs").text


@pytest.mark.parametrize(("battles", "held"), [(2, ["Medical Support"]), (3, [])])
def test_medical_support_lapses_with_the_third_battle_where_each_is_a_chapter(
    client_of, battles, held
):
    campaign = CampaignFactory(chapter_mode="per_battle")
    support = HeldEffect(id="m", slug="standard", name="Medical Support", last_chapter=3)
    ours = enter(campaign, hero(healing_effects=[support], battles=battles))

    roster = api_as(ours.player)("get", f"/warbands/{ours.pk}")
    grant = client_of(campaign.arbiter).get(reverse("grant-healing-effect", args=[ours.pk]))

    assert roster["healing_effects"] == [each.name for each in grant.context["held"]] == held
