"""The house-rules page, and that its review shows what players then get."""

from io import BytesIO
from urllib.parse import urlencode

import pytest

from battles.services.chapters import open_chapter
from battles.verification import problems
from campaigns.rule_changes import change_rules
from exchange.archive.reading import read_archive
from exchange.archive.writing import write_archive
from rulebook.entries import search
from rulebook.house_rules import house_keys
from rulebook.packing import pack_of, unpacked
from rulebook.proposals import Proposal, enact, obstacles
from rulebook.views.publishing import _odds
from rules.authoring.consequences import consequences
from rules.authoring.packs import read_pack, write_pack
from rules.core.campaign_rules import CampaignRule, rules_in_force
from rules.core.catalogue import Item, WarbandList
from rules.core.pricing import list_cost
from rules.core.refusal import Refusal
from rules.core.scales import Scale
from rules.core.settings import setting_of
from rules.core.tables import Table
from rules.effects.gains import GainHealingEffect
from rules.injuries.healing_effects import HealingEffect
from rules.market.kit import Buy
from rules.scenarios.parts import Reward
from rules.scenarios.scenario import Scenario
from tests.battles.fighting import begin, fight
from tests.battles.resolving import resolve_and_commit
from tests.factories import CampaignFactory, enter, fresh
from tests.rules.wounding import hero
from tests.scripting import built_in, play, skaven
from warbands.services.founding import found_warband


def choose(desk, choice, **fields):
    query = urlencode({"choice": choice, **fields}, doseq=True)
    return desk.visit("review-house-rule", query=f"?{query}")


def publish(campaign, *rules):
    current = fresh(campaign)
    proposal = Proposal(rules).fitted_to(current)
    seen = proposal.token(current)
    enact(campaign=current, proposal=proposal, seen=seen, note="Edited", actor=campaign.arbiter)
    return fresh(campaign).rules


@pytest.mark.slow
def test_a_price_is_reviewed_published_and_shown_in_the_reference(desk):
    choose(desk, "prices", goods="slings", price="5 gc")
    assert "Sling goes from 2 gc to 5 gc. Its price changes on" in desk.text
    assert rules_in_force(desk.rules) == ()

    assert "The price of Sling is 5 gc." in desk.confirm().text
    facts = dict(desk.visit("rule", "item", "sling").page.context["entry"].facts)
    assert facts["Cost"] == [("5", "")]
    assert "Sling</a>" in desk.visit("rule", "warband", "skaven").text


@pytest.mark.slow
def test_a_second_price_replaces_the_first_and_a_double_tap_acts_once(desk):
    choose(desk, "prices", goods="Sling", price="5").confirm()
    choose(desk, "prices", goods="Sling", price="half")
    at, sent = desk.at, {"seen": desk.page.context["seen"]}
    for _ in range(2):
        assert desk.client.post(at, sent).status_code in (302, 303)

    assert [r.in_words(desk.rules) for r in rules_in_force(desk.rules)] == [
        "The price of Sling is 50% of the usual."
    ]
    assert desk.campaign.rule_changes.count() == 3


def test_bad_choices_name_the_cause_and_keep_what_was_typed(desk):
    for choice, fields, said in [
        ("prices", {"goods": "Slnig", "price": "5"}, "Did you mean Sling"),
        ("prices", {"goods": "Sling", "price": "-5"}, "cannot be less than 0"),
        ("prices", {"goods": "Sling", "price": "cheap"}, "Type a price such as"),
        ("re-roll", {"goods": "Heavy Armour", "but": "17"}, "cannot roll 17"),
        ("re-roll", {"goods": "Armour"}, "Name the items"),
        ("experience", {"surviving": "-1"}, "greater than or equal to 0"),
    ]:
        choose(desk, choice, **fields)
        assert desk.page.status_code == 422
        assert said in desk.text
        assert all(f'value="{typed}"' in desk.text for typed in fields.values())


@pytest.mark.slow
def test_emptying_a_choice_takes_its_rule_out(desk):
    choose(desk, "warband", no_personae="on", heroes="5").confirm()
    assert len(rules_in_force(desk.rules)) == 2
    assert 'name="heroes" value="5"' in desk.text

    choose(desk, "warband").confirm()
    assert rules_in_force(desk.rules) == ()


def test_a_barred_list_cannot_be_founded(desk):
    choose(desk, "lists", barred=["carnival-of-chaos"]).confirm()
    details = {"name": "Players", "player": None, "actor": desk.campaign.arbiter}

    with pytest.raises(Refusal, match="does not allow the warband list Carnival of Chaos"):
        found_warband(campaign=desk.campaign, type="carnival-of-chaos", **details)


@pytest.mark.slow
def test_an_optional_rule_is_ticked(desk):
    publish(desk.campaign, CampaignRule(slug="fog", name="Fog", optional=True))
    assert "not in force" in desk.visit("rule", "campaign_rule", "fog").text

    choose(desk, "optional", ticked=["fog"]).confirm()
    assert [rule.name for rule in rules_in_force(desk.rules)] == ["Fog"]


def test_plain_words_are_in_the_reference_and_in_print_as_text(desk):
    text = f"<b>Off-hand</b> attacks are at -2. {'And so on. ' * 40}The end."
    ours = enter(desk.campaign, hero())
    choose(desk, "words", name="Two weapons", text=text).confirm()

    for page in (desk.visit("reference").page, desk.client.get(f"/warbands/{ours.pk}/print/")):
        assert text.replace("<", "&lt;").replace(">", "&gt;") in page.text


@pytest.mark.slow
def test_only_a_warband_that_missed_the_chapter_has_catch_up_gold(desk):
    campaign = desk.campaign
    ours, theirs = enter(campaign, hero()), enter(campaign, skaven())
    absent = enter(campaign, hero(id="absent"))
    choose(desk, "keeping-up", gold="40").confirm()
    battle = fight(fresh(ours), fresh(theirs))
    gold = [resolve_and_commit(battle, fresh(warband)).gold for warband in (ours, theirs)]

    open_chapter(campaign=campaign, number=2, actor=campaign.arbiter)

    assert [fresh(warband).gold for warband in (ours, theirs, absent)] == [*gold, 140]


@pytest.mark.slow
def test_house_rules_travel_in_packs_and_archives(desk):
    choose(desk, "prices", goods="Armour", price="50%").confirm()
    choose(desk, "re-roll", goods="Heavy armour", but="11").confirm()
    choose(desk, "keeping-up", gold="40", rating="400").confirm()
    campaign, other, archive = fresh(desk.campaign), CampaignFactory(), BytesIO()
    pack = unpacked(read_pack(write_pack(pack_of(campaign))), other)
    write_archive(campaign, archive)
    archive.seek(0)

    assert len(in_force := rules_in_force(campaign.rules)) == 4
    assert rules_in_force(publish(other, *pack.rules)) == in_force
    assert rules_in_force(read_archive(archive, None).rules) == in_force


@pytest.mark.slow
def test_founders_pay_an_edited_cost_and_going_back_restores_it(campaign):
    sword, founders = built_in().get(Item, "sword"), hero(phase="founding", battles=0)

    def paid(rules):
        return 100 - play(Buy(group="boss", item="sword"), founders, rules=rules).roster.gold

    assert paid(rules := publish(campaign, sword.but(cost="20"))) == 20
    assert paid(publish(campaign, rules.get(Item, "sword").but(cost="12"))) == 12
    assert house_keys(fresh(campaign).rule_set) == {sword.key}
    assert paid(publish(campaign, sword)) == 10
    assert house_keys(fresh(campaign).rule_set) == set()


@pytest.mark.slow
def test_a_clubs_list_written_at_a_later_price_follows_too(campaign):
    reikland = built_in().get(WarbandList, "reikland")
    rules = publish(campaign, built_in().get(Item, "sword").but(cost="20"))
    stocks = tuple(
        stock.but(items=tuple(n.but(cost=20) if n.item == "sword" else n for n in stock.items))
        for stock in reikland.equipment_lists
    )
    publish(campaign, reikland.but(slug="guards", name="Guards", equipment_lists=stocks))
    rules = publish(campaign, rules.get(Item, "sword").but(cost="30"))

    lines = rules.get(WarbandList, "guards").equipment_lists[0].items
    assert [list_cost(line, rules) for line in lines if line.item == "sword"] == [30]


@pytest.mark.slow
def test_rosters_take_a_renamed_item_unit_and_list(campaign):
    ours, reikland = enter(campaign, hero()), built_in().get(WarbandList, "reikland")
    units = tuple(u.but(name="Sergeant") if u.slug == "champion" else u for u in reikland.units)

    publish(
        campaign,
        built_in().get(Item, "sword").but(name="Reik Blade"),
        reikland.but(name="Reiksguard", units=units),
    )

    hans = fresh(ours).roster.group("hans")
    assert (fresh(ours).type_name, hans.unit_name) == ("Reiksguard", "Sergeant")
    assert [gear.name for gear in hans.gear] == ["Reik Blade", "Light Armour"]
    assert problems() == []


def test_a_second_list_of_one_name_is_refused(campaign):
    twin = built_in().get(WarbandList, "reikland").but(slug="twin", name="undead")

    [why] = obstacles(campaign, Proposal([twin]))
    assert "Another warband list is called undead" in why


def test_the_last_chapter_cannot_be_before_the_current_one(campaign):
    for number in (2, 3):
        open_chapter(campaign=campaign, number=number, actor=campaign.arbiter)
    options = campaign.rules.options.but(chapters=2)

    assert "has reached chapter 3" in obstacles(fresh(campaign), Proposal(options=options))[0]
    with pytest.raises(Refusal, match="cannot end with chapter 2"):
        change_rules(campaign=campaign, actor=campaign.arbiter, note="", options=options)


def test_a_healing_effect_that_a_battle_may_award_is_not_removed(campaign):
    skirmish, saint = (
        built_in().get(Scenario, "skirmish"),
        HealingEffect(slug="saint", name="Saint"),
    )
    reward = Reward(name="Blessing", effects=[GainHealingEffect(healing_effect="saint")])
    publish(campaign, saint, skirmish.but(rewards=(reward,)))
    begin(enter(campaign, hero()), enter(campaign, skaven()), scenario="skirmish")
    publish(campaign, skirmish)

    [why] = obstacles(fresh(campaign), Proposal(remove=[saint.key]))
    assert "while battle 1 may award it" in why


def test_the_review_names_advances_for_experience_already_earned():
    before = built_in()
    scale = before.get(Scale, setting_of(before).hero_experience)
    steps = tuple(step.but(reached=9) if step.reached == 11 else step for step in scale.steps)
    roster = hero()
    roster = roster.with_group(roster.group("hans").but(xp=10))

    assert consequences(before, before.amended(scale.but(steps=steps)), [roster]) == [
        "Ours: Hans is owed 1 more advance for experience already earned."
    ]


def test_the_review_leads_with_the_chart_that_heroes_will_roll_on():
    before = built_in()
    usual = before.get(Table, "hero-injuries")
    kinder = usual.but(rows=(usual.rows[0].but(effects=()), *usual.rows[1:]))
    after = before.amended(kinder, hero_injury_chart="adventurers-chart")

    names = [
        name for name, what, _, _ in _odds(Proposal([kinder]), before, after) if what == "death"
    ]

    assert names[0].startswith("Heroes roll on The Adventurers' Chart in place of")
    assert names[1].endswith("which heroes will not roll on")


@pytest.mark.parametrize("typed", ["ulric's", "Ulric’s"])
def test_the_search_takes_either_apostrophe(typed):
    rules = built_in().amended(Item(slug="fang", name="Ulric’s Fang"))

    assert "Ulric’s Fang" in [match.name for match in search(rules, f"{typed} fang")]
