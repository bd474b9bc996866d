"""Options, chapters, rules, counters, the map and game nights, through the API."""

from datetime import timedelta

import pytest

from campaigns.models.campaign import Campaign
from tests.exchange.test_api import api_as
from tests.factories import UserFactory, enter
from tests.rules.wounding import hero
from tests.scripting import skaven

pytestmark = pytest.mark.django_db
WHY = {"reason": "Agreed"}


class Desk:
    def __init__(self, preset="rulebook"):
        self.call = api_as(UserFactory())
        started = self.call("post", "/campaigns", {"name": "Ashes", "preset": preset})
        self.campaign = Campaign.objects.get(pk=started["id"])
        self.ours, self.theirs = enter(self.campaign, hero()), enter(self.campaign, skaven())

    def get(self, path, status=200):
        return self.call("get", f"/campaigns/{self.campaign.pk}/{path}", status=status)

    def post(self, path, status=200, **body):
        return self.call("post", f"/campaigns/{self.campaign.pk}/{path}", body, status)

    def publish(self, **change):
        review = self.post("rule-changes", change=change)
        assert self.post("rule-changes", change=change, preview=review["preview"])["published"]
        return review

    def price_of_a_sword(self):
        deals = self.call("get", f"/warbands/{self.ours.pk}/shop?group=boss")["items"]
        return -next(deal["gold"] for deal in deals if deal["action"].get("item") == "sword")


def test_options_that_are_left_out_stay():
    desk = Desk()

    options = desk.post("settings", options={"chapters": 3, "medical_support": True})["options"]
    refusal = desk.post("settings", 422, options={"hero_injury_chart": "nothing"})

    assert (options["chapters"], options["medical_support"], options["sawbones"]) == (3, True, True)
    assert refusal["detail"].startswith("hero_injury_chart: ")
    assert desk.post("allowed", warbands={"undead": False})["options"]["barred_lists"] == ["undead"]
    assert "“undaed”" in desk.post("allowed", 422, warbands={"undaed": False})["detail"]
    assert desk.post("short-list", add=["skirmish"])["options"]["short_list"] == ["skirmish"]


def test_chapters_open_in_order():
    desk = Desk()

    assert not desk.post("chapters", do="close", chapter=1)["chapter_open"]
    assert "is in chapter 1" in desk.post("chapters", 422, do="open", chapter=3)["detail"]
    assert desk.post("chapters", do="open", chapter=2)["chapter"] == 2
    assert desk.post("chapters", do="return", chapter=1)["chapter"] == 1
    assert desk.post("end", ended=True)["ended"]


@pytest.mark.slow
def test_a_rule_is_read_edited_reviewed_and_published():
    desk = Desk()
    sword = desk.get("rules/item/sword")["rule"]
    change = {"kind": "publish", "rules": {"item": [sword | {"name": "Sabre"}]}}

    review = desk.post("rule-changes", change=change)
    assert (review["published"], desk.get("rules/item/sword")["name"]) == (False, "Sword")
    desk.post("rule-changes", 409, change=change, preview="stale")
    desk.post("rule-changes", change=change, preview=review["preview"], **WHY)

    assert [changed["name"] for changed in review["changes"]] == ["Sabre"]
    assert desk.get("rules/item/sword")["house_rule"]
    assert desk.campaign.rule_changes.last().note == "Published Sabre: Agreed"


@pytest.mark.slow
def test_a_review_stands_only_for_the_options_that_it_showed():
    desk = Desk()
    undead, skaven = (
        {"kind": "house_rule", "choice": "lists", "values": {"barred": [slug]}}
        for slug in ("undead", "skaven")
    )
    review = desk.post("rule-changes", change=undead)

    desk.post("rule-changes", 409, change=skaven, preview=review["preview"])

    assert desk.post("rule-changes", change=undead, preview=review["preview"])["published"]


def test_a_faulty_rule_is_refused_with_its_place():
    desk = Desk()
    typo = {"kind": "publish", "rules": {"item": [{"slug": "pike", "name": "Pike", "cots": 5}]}}
    needed = {"kind": "publish", "remove": {"table": ["hero-injuries"]}}

    assert (
        "in Pike, no field is called “cots”"
        in desk.post("rule-changes", 422, change=typo)["detail"]
    )
    review = desk.post("rule-changes", change=needed)
    assert review["obstacles"] and review["preview"] is None


@pytest.mark.slow
def test_a_plain_house_rule_travels_in_a_pack():
    desk, other = Desk(), Desk()

    desk.publish(kind="house_rule", choice="prices", values={"goods": "Sword", "price": 7})
    assert (desk.price_of_a_sword(), other.price_of_a_sword()) == (7, 10)
    other.publish(kind="pack", pack=desk.get("pack")["pack"])

    assert other.price_of_a_sword() == 7


@pytest.mark.slow
def test_a_house_rule_keeps_the_values_that_are_left_out():
    desk = Desk()

    desk.publish(kind="house_rule", choice="warband", values={"heroes": 5, "no_personae": True})
    desk.publish(kind="house_rule", choice="warband", values={"hired_swords": 0})

    [limits] = (row for row in desk.get("house-rules")["items"] if row["choice"] == "warband")
    assert {field["name"]: field["value"] for field in limits["fields"]} == {
        "no_personae": True,
        "hired_swords": 0,
        "heroes": 5,
        "warriors": None,
    }


def test_awards_counters_and_bounties():
    desk = Desk("mayhem")
    ours, loyalty = f"/warbands/{desk.ours.pk}", "loyalty-sigmars-haven"
    bounty = {"kind": "adjust_put_bounty", "warrior": "hans", "bounty": "bar-tab"}

    desk.post("awards", warbands=[desk.ours.pk, desk.ours.pk], amount=1, counter=loyalty, **WHY)
    desk.call("post", f"{ours}/adjustments", {"action": bounty, **WHY})

    roster = desk.call("get", ours)
    assert [(counter["slug"], counter["count"]) for counter in roster["counters"]] == [(loyalty, 1)]
    assert roster["groups"][1]["members"][0]["bounties"][0]["prize"] == 10
    assert "bar-tab" in [rule["slug"] for rule in desk.get("rules?kind=bounty")["items"]]


def test_a_place_is_given_to_a_warband():
    desk = Desk()
    assert desk.get("map")["places"] == []

    desk.post("map", map="mordheim")
    desk.post("map/holders", place="west-gate", holders=[desk.theirs.pk], **WHY)

    held = {place["slug"]: place["holders"] for place in desk.get("map")["places"]}
    assert {slug: ids for slug, ids in held.items() if ids} == {"west-gate": [desk.theirs.pk]}


def test_a_night_is_set_a_challenge_accepted_and_the_pairings_drawn():
    desk = Desk()
    day = str(desk.campaign.today + timedelta(days=2))
    night = desk.post("nights", day=day, time="19:00", place="The Cellar", scenario="skirmish")[
        "id"
    ]

    def reply(warband, **fields):
        path = f"/warbands/{warband.pk}/nights/{night}"
        return api_as(warband.player)("post", path, {"reply": fields})

    [challenge] = reply(desk.ours, kind="challenge", opponent=desk.theirs.pk)["challenges"]
    agreed = reply(desk.theirs, kind="accept", challenge=challenge["id"])
    moved = desk.post(f"nights/{night}", day=day, time="20:30")
    [game] = desk.post("pairings", chapter=1, change={"kind": "draw", "night": night})["games"]

    assert sorted(agreed["coming"]) == sorted(game["warbands"]) == [desk.ours.pk, desk.theirs.pk]
    assert (moved["time"], moved["place"], game["scenario"]) == ("20:30", "The Cellar", "skirmish")
    assert desk.post(f"nights/{night}/call-off", cancelled=True)["cancelled"]
