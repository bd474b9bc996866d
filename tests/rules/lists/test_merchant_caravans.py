import pytest

from rules.aftermath.resolver import aftermath
from rules.core.refusal import BrokenLimit, Refusal
from rules.effects.stash import note_the_stores
from rules.market.after_battle import settle
from rules.market.closing import CloseMarket
from rules.market.dismissing import Dismiss
from rules.market.founding import starting_gold
from rules.market.kit import Buy, MoveGear, Sell
from rules.market.offers import BuyOffer
from rules.market.options import TakeOption
from rules.market.recruiting import Hire, Recruit
from rules.market.searching import SearchForItem, rarity_bonuses, why_no_search
from rules.perks.growth import WhenPromoted
from rules.running.battle import Battle, Fact
from rules.running.quantities import figure
from rules.scenarios.facts import fact_kinds
from rules.scenarios.forces import force_of
from rules.scenarios.scenario import Scenario
from rules.warband.limits import unready
from tests.rules.lists.muster_roll import Band, at, may_learn, stashed, subject
from tests.scripting import battle, built_in, force, group, item, play, warband

caravan = Band("merchant-caravans")
TRADE = TakeOption(warrior="boss", option="trade")
FOUGHT = {"fought": {"theirs": 1}}
RARE = ("elf-bow", "pistol", "holy-relic", "healing-herbs", "wardog")


def stocked(*goods, **fields):
    """They were in the wagon during the last battle."""
    roster = caravan(stash=[item(slug) for slug in ("trade-wagon", *goods)], **fields)
    return play(note_the_stores, roster).roster


def test_it_starts_with_600_gc_and_must_buy_a_wagon():
    roster = caravan(caravan.line("lads", "sell-sword", size=2), phase="founding", gold=200)
    assert starting_gold(caravan.listed, built_in()) == 600
    assert "Trade Wagon" in unready(roster, built_in())[0]
    after = play(Buy(item="trade-wagon"), roster).roster
    assert (after.gold, unready(after, built_in())) == (20, [])


def test_a_hireling_never_leads_and_the_new_leader_is_the_merchant():
    roster = caravan(caravan.line("sir", "knights-vanguard"), caravan.line("tonio", "apprentice"))
    after = play(Dismiss(warrior="boss"), roster).roster
    assert after.leader == "tonio"
    assert "wholesale" in may_learn(after, "tonio") - may_learn(roster, "tonio")


def test_with_nobody_to_lead_an_apprentice_is_hired_first():
    roster = play(Dismiss(warrior="boss"), caravan(caravan.line("sir", "knights-vanguard"))).roster
    with pytest.raises(BrokenLimit, match="Merchant"):
        play(Hire(unit="sell-sword"), roster)
    after = play(Hire(unit="apprentice"), roster).roster
    assert after.leader == after.groups[-1].id


@pytest.mark.parametrize(
    ("knows", "roll", "bid"),
    [([], 2, 17), ([], 4, 35), ([], 5, 52), (["deal-breaker"], 2, 35), (["deal-breaker"], 6, 52)],
)
def test_trade_brings_a_bid_for_a_rare_item(knows, roll, bid):
    """An elf bow's basic price is 35 gc."""
    after = play(TRADE, stocked("elf-bow", "sword", boss={"knows": knows}), roll, "Sell").roster
    assert (after.gold, stashed(after)) == (100 + bid, ["trade-wagon", "sword"])


def test_a_refused_bid_keeps_the_item_and_spends_the_search():
    after = play(TRADE, stocked("elf-bow"), 1, "Keep it").roster
    assert (after.gold, len(after.stash)) == (100, 2)
    with pytest.raises(BrokenLimit, match="one search"):
        play(TRADE, after)


@pytest.mark.parametrize(("goods", "bonus"), [(RARE[:4], 0), (RARE, 1)])
def test_five_different_rare_items_give_the_merchant_a_reputation(goods, bonus):
    assert sum(by for _, by in rarity_bonuses(subject(stocked(*goods), "boss"))) == bonus


def test_an_item_brought_to_rare_2_is_common():
    """A rapier is Rare 5, less 2 for Streetwise and 1 for reputation."""
    streetwise = {"knows": ["streetwise"]}
    assert play(Buy(item="rapier"), stocked(*RARE, boss=streetwise)).roster.gold == 85
    with pytest.raises(BrokenLimit, match="is rare"):
        play(Buy(item="rapier"), stocked(boss=streetwise))


def test_a_lost_wagon_takes_the_stores_and_nothing_keeps_until_it_is_replaced():
    roster = stocked("sword", shards=3, gold=200)
    after = at(
        "after_injuries",
        roster,
        battle=battle(roster, facts=[Fact(warrior="boss", name="wagon-lost")]),
    )
    assert (after.stash, after.shards, after.gold) == ((), 0, 200)
    assert at("before_battle", after.but(shards=2)).shards == 0
    replaced = at("before_battle", play(Buy(item="trade-wagon"), after.but(shards=2)).roster)
    assert (replaced.shards, replaced.conditions) == (2, ())


def test_bribes_are_counted_in_the_report_and_paid():
    roster = stocked(boss={"knows": ["bribery"]})
    record = battle(
        roster,
        forces=[force_of(roster, built_in(), 0)],
        facts=[Fact(warrior="boss", name="bribes", count=6)],
    )
    kinds = fact_kinds(record, built_in().get(Scenario, "skirmish"), built_in())
    assert [kind.counted for kind in kinds if kind.slug == "bribes"] == [True]
    assert at("after_injuries", roster, battle=record).gold == 70


@pytest.mark.parametrize(
    ("script", "gold"), [(("Risk it", 8), 120), (("Risk it", 9), 80), (("Not this time",), 100)]
)
def test_dubious_income_wins_or_loses_his_experience_in_gold(script, gold):
    assert at("market_opens", caravan(boss={"knows": ["dubious-income"]}), *script).gold == gold


def test_wholesale_gives_d3_more_searches():
    after = at("market_opens", caravan(boss={"knows": ["wholesale"]}), 2)
    assert figure(subject(after, "boss"), "searches", 1) == 3


def test_only_a_connected_merchant_seeks_an_artefact():
    search = SearchForItem(hero="boss", item="black-market-artefact")
    with pytest.raises(BrokenLimit, match="Connected"):
        play(search, caravan())
    assert not play(search, caravan(boss={"knows": ["connected"]}), 12).roster.offers


def test_a_scroll_from_the_black_market_is_rolled_for():
    """Rare 14, found on a 12 with Streetwise."""
    roster = caravan(boss={"knows": ["connected", "streetwise"]})
    found = play(SearchForItem(hero="boss", item="black-market-scroll"), roster, 12).roster
    after = play(BuyOffer(finder="boss", item="black-market-scroll"), found, 2).roster
    assert (after.gold, stashed(after)) == (0, ["jade-scroll"])


def test_a_dispel_scroll_is_rare_12_and_costs_50_and_4d6():
    search = SearchForItem(hero="boss", item="dispel-scroll")
    roster = caravan(boss={"knows": ["connected"]})
    assert not play(search, roster, 11).roster.offers
    assert [offer.price for offer in play(search, roster, 12, 14).roster.offers] == [64]


def test_a_blackguard_is_never_promoted():
    (found,) = subject(caravan(caravan.line("gao", "blackguard")), "gao-1").perks(WhenPromoted)
    assert found.perk.instead == "roll_again"


def foes(**fields):
    return warband(group("kurt"), id="theirs", **fields)


def after_meeting(roster, *script, result="lost"):
    forces = [force(roster, 0, result=result), force(stocked(), 1)]
    record = Battle(id="battle", scenario="skirmish", forces=forces)
    return play(settle, roster, *script, battle=record).roster


def deal(action, giver, taker, *script):
    outcome = play(action.but(rival=taker.id), giver, *script, others=(taker,))
    return outcome.rosters[giver.id], outcome.rosters[taker.id]


def test_a_visitor_buys_an_item_in_place_of_his_search():
    theirs, ours = after_meeting(foes(), ["Kurt"]), stocked("elf-bow", tallies=FOUGHT)
    pay = TakeOption(warrior="kurt", option="pay-the-merchant", number=40)
    theirs, ours = deal(pay, theirs, ours)
    ours, theirs = deal(TakeOption(option="supply-a-visitor"), ours, theirs)
    assert (ours.gold, stashed(ours)) == (140, ["trade-wagon"])
    assert (theirs.gold, stashed(theirs)) == (60, ["elf-bow"])
    with pytest.raises(BrokenLimit, match="one search"):
        deal(pay, theirs, ours)


def test_a_visitor_sells_a_shard():
    theirs, ours = after_meeting(foes(shards=2), ["Kurt"]), stocked(tallies=FOUGHT)
    sell = TakeOption(warrior="kurt", option="supply-the-merchant")
    theirs, ours = deal(sell, theirs, ours, "A shard of wyrdstone")
    ours, theirs = deal(TakeOption(option="pay-a-visitor", number=30), ours, theirs)
    assert [(side.gold, side.shards) for side in (ours, theirs)] == [(70, 1), (130, 1)]


def test_nobody_is_paid_gold_that_the_payer_lacks():
    sides = deal(TakeOption(option="pay-a-visitor", number=101), stocked(tallies=FOUGHT), foes())
    assert [side.gold for side in sides] == [100, 100]


@pytest.mark.parametrize(("seized", "shunned"), [(["Kurt"], True), ([], False)])
def test_the_wagons_captor_makes_no_search(seized, shunned):
    theirs = after_meeting(foes(), [], seized, result="won")
    assert bool(why_no_search(subject(theirs, "kurt"))) == shunned


def abandoned():
    """It held a sword and three shards. An axe and a shard have been found since."""
    roster = stocked("sword", shards=3, tallies=FOUGHT)
    record = battle(roster, facts=[Fact(warrior="boss", name="wagon-abandoned")])
    after = at("after_injuries", roster, battle=record)
    assert (stashed(after), after.shards) == (["sword"], 0)
    return after.but(stash=(*after.stash, item("axe")), shards=1)


def test_the_captor_takes_the_load_and_may_keep_the_wagon():
    give_up = TakeOption(option="give-up-the-wagon")
    ours, theirs = deal(give_up, abandoned(), foes(), "As a stagecoach")
    assert (stashed(ours), ours.shards) == (["axe"], 1)
    assert (stashed(theirs), theirs.shards) == (["sword", "stagecoach"], 3)
    assert [condition.name for condition in ours.conditions] == ["No wagon"]


def test_a_ransom_brings_the_wagon_back_with_its_load():
    ours, theirs = deal(TakeOption(option="ransom-the-wagon", number=60), abandoned(), foes())
    ours = at("before_battle", ours)
    assert (ours.gold, theirs.gold, ours.shards, ours.conditions) == (40, 160, 4, ())
    assert stashed(ours) == ["sword", "axe", "trade-wagon"]


def test_there_is_no_trade_once_another_hero_has_searched():
    roster = stocked("elf-bow", tallies={"searched": {"tonio": 1}})
    roster = roster.but(groups=(*roster.groups, caravan.line("tonio", "apprentice")))
    with pytest.raises(Refusal, match="not open"):
        play(TRADE, roster)


def test_a_warband_that_was_not_in_the_battle_can_visit_too():
    ours, theirs = deal(TakeOption(option="receive-visitors"), stocked("elf-bow"), foes())
    pay = TakeOption(warrior="kurt", option="pay-the-merchant", number=40)
    theirs, ours = deal(pay, theirs, ours)
    ours, theirs = deal(TakeOption(option="supply-a-visitor"), ours, theirs)
    assert (ours.gold, theirs.gold, stashed(theirs)) == (140, 60, ["elf-bow"])
    assert why_no_search(subject(theirs, "kurt"))


@pytest.mark.parametrize("phase", ["founding", "retired"])
def test_only_a_warband_in_play_deals_with_him(phase):
    with pytest.raises(Refusal, match="another warband"):
        deal(TakeOption(option="pay-a-visitor", number=5), stocked(), foes(phase=phase))


def test_only_what_rode_through_the_battle_is_traded():
    roster = caravan(stash=[item("trade-wagon"), item("elf-bow")], phase="battle")
    roster = play(aftermath, roster, [3], battle=battle(roster)).roster
    roster = roster.but(stash=(*roster.stash, item("holy-relic")))
    assert stashed(play(TRADE, roster, 3, "Sell").roster) == ["trade-wagon", "holy-relic"]
    with pytest.raises(Refusal, match="not open"):
        play(TRADE, roster.but(stash=(item("trade-wagon"), item("holy-relic"))))


def test_an_abandoned_load_can_be_neither_kept_nor_handed_out():
    with pytest.raises(BrokenLimit, match="Give up the wagon"):
        play(CloseMarket(), abandoned())
    ours = play(MoveGear(gear="sword", to="boss"), abandoned(), waive=True).roster
    ours, theirs = deal(TakeOption(option="give-up-the-wagon"), ours, foes(), "As a wagon")
    assert (ours.group("boss").gear, stashed(theirs)) == ((), ["sword", "wagon"])


@pytest.mark.parametrize(
    "action",
    [
        Sell(gear="sword"),
        MoveGear(gear="sword", to="boss"),
        Buy(group="boss", item="sword", use_stash=True),
        Recruit(group="lads", use_stash=True),
    ],
)
def test_nothing_leaves_a_seized_wagon_until_it_is_ransomed(action):
    ours = abandoned()
    ours = ours.but(groups=(*ours.groups, caravan.line("lads", "sell-sword", gear=["sword"])))
    with pytest.raises(BrokenLimit, match="Wagon in enemy hands"):
        play(action, ours)
    ours, _ = deal(TakeOption(option="ransom-the-wagon", number=10), ours, foes())
    assert "sword" not in stashed(play(action, ours).roster)


def test_a_seized_load_is_neither_traded_nor_sold_to_a_visitor():
    roster = stocked("elf-bow", tallies=FOUGHT)
    record = battle(roster, facts=[Fact(warrior="boss", name="wagon-abandoned")])
    for action in (TRADE, TakeOption(option="supply-a-visitor", rival="theirs")):
        with pytest.raises(Refusal, match="not open"):
            play(action, at("after_injuries", roster, battle=record), others=(foes(),))


@pytest.mark.parametrize("option", ["pay-a-visitor", "supply-a-visitor"])
def test_there_is_no_trade_after_a_deal_with_a_visitor(option):
    script = ["Sword"] if option == "supply-a-visitor" else []
    ours = stocked("elf-bow", "sword", tallies=FOUGHT)
    ours, _ = deal(TakeOption(option=option, number=5), ours, foes(), *script)
    with pytest.raises(Refusal, match="not open"):
        play(TRADE, ours)
