"""Founding, the market, adjustments, captives, the table and corrections, through the API."""

from base64 import b64encode

import pytest

from battles.services.aftermath import answer_aftermath, commit_aftermath, preview_token
from exchange.rosters.spreadsheets import write_csv
from exchange.rosters.tabulating import roster_rows
from tests.battles.club import CAPTURED, LEG_WOUND, see_through
from tests.battles.fighting import begin, fight
from tests.exchange.test_api import api_as
from tests.factories import CampaignFactory, add_player, enter, fresh
from tests.rules.scenarios.staging import A, B
from tests.rules.wounding import hero
from tests.scripting import skaven

pytestmark = pytest.mark.django_db
WHY = {"reason": "Agreed"}


class Table:
    """Ours (the captain, and Hans) and Theirs are in the market with 100 gc each."""

    def __init__(self, **fields):
        self.campaign = CampaignFactory()
        self.ours = enter(self.campaign, hero(**fields))
        self.theirs = enter(self.campaign, skaven())
        self.player, self.rival = api_as(self.ours.player), api_as(self.theirs.player)
        self.arbiter = api_as(self.campaign.arbiter)
        self.url, self.their_url = f"/warbands/{self.ours.pk}", f"/warbands/{self.theirs.pk}"

    def act(self, kind, status=200, extra=None, **fields):
        body = {"action": {"kind": kind, **fields}, **(extra or {})}
        return self.player("post", f"{self.url}/actions", body, status)

    def adjust(self, kind, status=200, **fields):
        body = {"action": {"kind": kind, **fields}, **WHY}
        return self.arbiter("post", f"{self.url}/adjustments", body, status)

    def roster(self):
        return self.player("get", self.url)

    def hans(self):
        return self.roster()["groups"][1]["members"][0]

    def lose_a_battle(self, injury):
        """Hans goes out of action, and both aftermaths are committed."""
        battle = fight(self.ours, self.theirs, out={"hans": "runner"}, winner=self.theirs)
        for warband in (self.ours, self.theirs):
            who = {"battle": battle, "warband": warband, "actor": warband.player}
            outcome = see_through(
                lambda reply, who=who: answer_aftermath(reply=reply, **who),
                {"injury/hans/0": injury},
            )
            commit_aftermath(preview=preview_token(fresh(warband), outcome), **who)
        return f"/battles/{battle.pk}"


def deal(deals, **fields):
    return next(deal for deal in deals["items"] if fields.items() <= deal["action"].items())


def test_a_warband_is_founded_and_built():
    campaign = CampaignFactory()
    call, url = api_as(add_player(campaign)), f"/campaigns/{campaign.pk}/warbands"
    founding = {"name": "Reik Guard", "type": "reikland"}
    call("post", url, founding | {"player": None}, status=403)
    assert "“rekland”" in call("post", url, founding | {"type": "rekland"}, 422)["detail"]
    warband = f"/warbands/{call('post', url, founding)['warband']}"

    captain = deal(call("get", f"{warband}/shop"), unit="mercenary-captain")
    call("post", f"{warband}/actions", {"action": captain["action"] | {"items": ["sword"]}})

    assert (captain["gold"], call("get", warband)["gold"]) == (-60, 500 - 60 - 10)
    assert deal(call("get", f"{warband}/shop"), unit="mercenary-captain")["barred"]


def test_a_file_is_reviewed_corrected_and_imported():
    table = Table()
    file = write_csv(roster_rows(table.ours.roster, table.campaign.rules))
    imports = f"/campaigns/{table.campaign.pk}/imports"
    assert "not a roster" in table.player("post", imports, {"text": "Hello"}, 422)["detail"]
    [review] = table.player("post", imports, {"file": b64encode(file).decode()})
    url = f"{imports}/{review['uid']}"

    table.arbiter("get", url, status=404)
    for stray in ({"xp": {9: 1}}, {"answers": {"a": "b"}}, {"matches": {"a": "b"}}, {"type": "x"}):
        table.player("post", url, stray, status=422)
    hurt = {"name": "Hans", "injuries": [{"name": "Leg Wound"}] * 2001}
    for too_much in (
        {"edits": {1: {"count": 10**9}}},
        {"edits": {1: {"people": [hurt]}}},
        {"edits": {1: {"people": [{"name": "Hans"}] * 201}}},
        {"edits": {1: {"skill_lists": ["Combat"] * 201}}},
        {"stash": ["Sword"] * 2001},
    ):
        assert "over 2" in table.player("post", url, too_much, status=422)["detail"]
    assert [line["name"] for line in review["lines"]] == ["Boss", "Hans"]
    table.player("post", url, {"name": "The Copy", "gold": 7})
    assert table.campaign.warbands.count() == 2
    imported = table.player("post", f"{url}/confirm", {})

    assert (imported["name"], imported["gold"]) == ("The Copy", 7)
    assert imported["rating"] == review["roster"]["rating"] == table.roster()["rating"]
    table.player("post", f"/warbands/{imported['warband']}/undo-import")
    assert table.campaign.warbands.count() == 2


def test_a_guess_in_a_pasted_roster_can_be_put_right():
    table = Table()
    imports = f"/campaigns/{table.campaign.pk}/imports"
    text = "\n".join(
        [
            "Role,Name,Type,Equipment",
            "Warband,Guard,Reikland,",
            "Hero,Karl,Mercenary Captain,Sword; Zweihander of Doom",
        ]
    )
    [review] = table.player("post", imports, {"text": text})
    sword, odd = sorted(review["matches"], key=lambda match: match["text"])

    fixes = {"matches": {odd["key"]: sword["target"]}}
    [karl] = table.player("post", f"{imports}/{review['uid']}", fixes)["roster"]["groups"]

    assert [gear["item"] for gear in karl["gear"]].count("sword") == 2


def test_wyrdstone_is_sold_at_the_listed_price_and_the_sale_can_be_undone():
    table = Table(shards=2)
    sale = deal(table.player("get", f"{table.url}/market"), shards=2)

    entry = table.player("post", f"{table.url}/actions", {"action": sale["action"]})["entry"]
    assert (sale["gold"], table.roster()["gold"]) == (60, 160)

    table.player("post", f"{table.url}/entries/{entry['number']}/undo", {})
    assert (table.roster()["gold"], table.roster()["shards"]) == (100, 2)


def test_a_search_waits_in_a_draft_for_its_dice():
    table = Table()
    rare = table.player("get", f"{table.url}/market/search/hans?limit=100")
    search = deal(rare, item="elf-bow")
    assert search["terms"].startswith("Rare 12") and search["gold"] is None

    draft = table.player("post", f"{table.url}/actions", {"action": search["action"]})["draft"]
    assert table.player("get", f"{table.url}/draft")["draft"] == draft
    reply = {"draft": draft["key"], "answers": {"rarity": 13}}
    assert "cannot roll 13" in table.player("post", f"{table.url}/draft", reply, 422)["detail"]
    reply["as_played"] = "He rolled three dice"
    table.player("post", f"{table.url}/draft", reply, status=403)
    done = table.arbiter("post", f"{table.url}/draft", reply | {"roll": True})

    assert done["entry"]["steps"][0]["as_played"] == "He rolled three dice"
    assert deal(table.player("get", f"{table.url}/market"), kind="buy_offer", item="elf-bow")


def test_a_draft_with_no_dice_yet_can_be_cancelled():
    table = Table()
    draft = table.act("roll_veterans")["draft"]

    left = table.player("post", f"{table.url}/draft/cancel", {"draft": draft["key"]})

    assert left == {"entry": None, "draft": None}


def test_hirelings_and_a_groups_own_goods_are_priced():
    table = Table()
    fighter = deal(table.player("get", f"{table.url}/hirelings?limit=100"), hireling="pit-fighter")
    sword = deal(table.player("get", f"{table.url}/shop?group=hans&limit=100"), kind="sell")

    assert (fighter["barred"], fighter["gold"], sword["gold"]) == ("", -30, 5)


def test_a_player_cannot_reach_past_what_the_pages_offer():
    table = Table()

    for kind in ("adjust_treasury", "end_chapter", "settle_captive", "claim_corpse"):
        assert "action.kind: It must be one of" in table.act(kind, 422)["detail"]
    table.act("buy", 403, {"waiver": "I want it"}, item="sword")
    assert table.act("buy", 422, itm="sword")["detail"].startswith("action.buy.item: Field req")


def test_an_arbiter_adjusts_with_a_reason():
    table = Table()
    body = {"action": {"kind": "adjust_treasury", "gold": 5}, "reason": " "}
    assert "Give a reason" in table.arbiter("post", f"{table.url}/adjustments", body, 422)["detail"]

    table.adjust("adjust_treasury", gold=-30)
    table.adjust("adjust_remove_warrior", warrior="hans", fate="dead")
    [fallen] = table.roster()["fallen"]
    table.adjust("adjust_bring_back", fallen=fallen["id"])
    table.adjust("adjust_captor", warrior="hans", captor="theirs")

    assert (table.roster()["gold"], table.hans()["captor"]) == (70, "Theirs")


def test_a_ransom_needs_both_players():
    table = Table()
    table.lose_a_battle(CAPTURED)
    ours, theirs = f"{table.url}/captives", f"{table.their_url}/captives"
    terms = {"warrior": "hans", "fate": "ransom", "gold": 25}

    refusal = table.rival("post", theirs, {"action": {"kind": "settle", **terms}}, 422)
    table.rival("post", theirs, {"action": {"kind": "offer", **terms}})
    [captive] = table.player("get", ours)["captives"]
    table.player("post", ours, {"action": {"kind": "settle", **terms}})

    assert "needs both players" in refusal["detail"]
    assert (captive["offer"]["gold"], captive["captor"]) == (25, table.theirs.pk)
    assert (table.hans()["captor"], fresh(table.ours).gold, fresh(table.theirs).gold) == (
        None,
        75,
        125,
    )


@pytest.mark.slow
def test_a_battle_is_corrected_after_a_preview():
    table = Table()
    url = f"{table.lose_a_battle(LEG_WOUND)}/correction"
    reply = {"answers": {"injury/hans/0": 26}}
    change = {"kind": "answers", "warband": table.ours.pk, "reply": reply}

    table.arbiter("post", url, {"change": change})
    preview = table.arbiter("get", url)
    assert [table.hans()["profile"][stat] for stat in "MT"] == [3, 3]
    table.arbiter("post", f"{url}/confirm", {"preview": "stale", **WHY}, status=409)
    done = table.arbiter("post", f"{url}/confirm", {"preview": preview["preview"], **WHY})

    assert {"about": "Hans", "before": "3", "after": "2"}.items() <= next(
        effect for effect in preview["effects"] if effect["after"] == "2"
    ).items()
    assert [table.hans()["profile"][stat] for stat in "MT"] == [4, 2]

    table.arbiter("post", url, {"change": {"kind": "revert", "entry": done["entry"]["number"]}})
    preview = table.arbiter("get", url)
    table.arbiter("post", f"{url}/confirm", {"preview": preview["preview"], **WHY})
    assert [table.hans()["profile"][stat] for stat in "MT"] == [3, 3]


@pytest.mark.slow
def test_a_corrected_result_takes_a_casualty_away():
    table = Table()
    url = f"{table.lose_a_battle(LEG_WOUND)}/correction"

    table.arbiter("post", url, {"change": {"kind": "result", "result": {"winners": ["theirs"]}}})
    change = {"kind": "answers", "warband": table.ours.pk, "reply": {"roll": True}}
    table.arbiter("post", url, {"change": change})
    preview = table.arbiter("get", url)["preview"]
    table.arbiter("post", f"{url}/confirm", {"preview": preview, **WHY})

    assert table.hans()["conditions"] == []


def test_a_die_of_the_market_is_corrected():
    table = Table()
    key = table.act("roll_veterans")["draft"]
    die = key["questions"][0]["key"]
    done = table.player("post", f"{table.url}/draft", {"draft": key["key"], "answers": {die: 4}})
    url = f"{table.url}/entries/{done['entry']['number']}/correction"

    table.arbiter("post", url, {"change": {"kind": "answers", "reply": {"answers": {die: 9}}}})
    preview = table.arbiter("get", url)["preview"]
    table.arbiter("post", f"{url}/confirm", {"preview": preview, **WHY})

    assert fresh(table.ours).roster.tally("veterans") == 9


def test_a_battle_is_tapped_out_at_the_table():
    campaign = CampaignFactory()
    battle = begin(enter(campaign, A), enter(campaign, B), scenario="wyrdstone-hunt")
    call, url = api_as(campaign.arbiter), f"/battles/{battle.pk}"

    def tap(kind, status=200, **fields):
        return call("post", f"{url}/taps", {"tap": {"kind": kind, **fields}}, status)

    assert (
        "number/counter/all" in tap("dice", 422, prompt="number/counter", dice={"x": 1})["detail"]
    )
    tap("dice", prompt="number/counter", dice={"number/counter/all": 1})
    tap("turn", turn=1)
    slip = tap("felled", victim="a-1")["taps"][-1]
    call("post", f"{url}/taps/{slip['id']}/undo")
    for number in (1, 2, 3):
        table = tap("felled", victim=f"b-lads-{number}", by="a-boss")
    assert [rout["must_test"] for rout in table["routs"]] == [False, True]
    tap("rout", 422, turn=1, warband="b", roll=2, by_app=True)
    tap("rout", turn=1, warband="b", roll=12)
    ended = call("post", f"{url}/end", {})

    assert [force["result"] for force in ended["forces"]] == ["won", "lost"]
    assert [out["warrior"] for out in ended["casualties"]] == [f"b-lads-{n}" for n in (1, 2, 3)]
    assert call("post", f"{url}/reopen")["battle"]["state"] == "playing"
