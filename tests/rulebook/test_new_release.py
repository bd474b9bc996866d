import pytest
from django.core.management import call_command

from campaigns.rule_changes import change_rules
from campaigns.rulesets import load_rules, store_rule_set
from rulebook import built_in as shipping
from rulebook.house_rules import house_rules
from rulebook.packing import first_rules
from rules.core.allowing import allowed_keys
from rules.core.catalogue import Item, Race, WarbandList
from rules.core.pricing import list_cost
from rules.core.tables import Table
from rules.market.hiring import works_for
from rules.scenarios.scenario import Scenario
from tests.factories import CampaignFactory, enter, fresh
from tests.rulebook.desk import Desk
from tests.rulebook.releasing import OGRE, a_new_list, changed, erratum, release
from tests.rulebook.test_import_pack import upload
from tests.scripting import built_in, group, warband

pytestmark = pytest.mark.slow

SWORD = ("item", "sword")


def publish(desk, *rules, remove=()):
    arbiter = desk.campaign.arbiter
    change_rules(campaign=desk.campaign, actor=arbiter, note="Ours", publish=rules, remove=remove)


def fees(rules):
    ogre = rules.named(*OGRE)
    return ogre.cost, ogre.upkeep


def choose(desk, keeper):
    [(_, field)] = desk.page.context["form"].cards[0].clashes
    return desk.confirm(**{field.name: keeper})


def test_new_content_is_there_at_once_but_waits_to_be_allowed(desk):
    allowed = allowed_keys(desk.rules)

    release(*a_new_list("smugglers", "Smugglers"), Item(slug="zither", name="Zither"))

    assert desk.rules.named("warband", "smugglers") and desk.rules.named("item", "zither")
    assert "smugglers" in desk.rules.named(*OGRE).hired_by
    assert allowed_keys(desk.rules) == allowed
    assert ("warband", "smugglers") in allowed_keys(CampaignFactory().rules)
    assert "This release adds 1 item and 1 warband list." in desk.visit("rule-history").text
    assert "This release changes" not in desk.visit("house-rules").text
    assert house_rules(fresh(desk.campaign).rule_set) == []


def test_tags_open_a_hireling_to_new_lists_but_not_to_one_that_the_club_struck_off(desk):
    untagged = changed(*OGRE, hired_by_tags=(), never_by_tags=())
    release(untagged)
    publish(desk, untagged.but(hired_by=("undead",)))
    smugglers, _ = a_new_list("smugglers", "Smugglers")

    release(smugglers)

    rules = desk.rules
    works = {
        slug: works_for(rules.named(*OGRE), rules.named("warband", slug), rules)
        for slug in ("smugglers", "undead", "reikland")
    }
    assert works == {"smugglers": True, "undead": True, "reikland": False}


def test_installing_again_changes_nothing(desk):
    publish(desk, changed(*OGRE, cost=100))
    for _ in range(2):
        release(*a_new_list("smugglers", "Smugglers"), changed(*SWORD, cost="12"))

    assert desk.campaign.rule_changes.count() == 3


def test_a_removed_rule_stays_out_unless_new_content_needs_it(desk):
    release(Race(slug="gnome", name="Gnome", maximum={"M": 4}))
    publish(desk, remove=[("race", "gnome"), ("scenario", "skirmish")])
    gnome = changed(*OGRE, slug="gnome-guide", name="Gnome Guide", race="gnome")

    release(Race(slug="gnome", name="Gnome", maximum={"M": 4}), gnome)

    assert desk.rules.named("race", "gnome") and not desk.rules.named("scenario", "skirmish")
    assert "Put back, because they need it: Gnome." in desk.campaign.rule_changes.last().note
    assert "Put back Skirmish" in desk.visit("house-rules").text


def test_changes_are_adopted_one_by_one_or_all_at_once(desk):
    release(changed(*OGRE, upkeep=35), changed(*SWORD, cost="12"))
    assert fees(desk.rules) == (80, 30) and fees(CampaignFactory().rules) == (80, 35)
    assert "This release changes 2 built-in rules" in desk.visit("house-rules").text

    assert "Was: 30" in desk.visit("adopt-rules").text
    desk.confirm(only="hireling/ogre-bodyguard")
    assert fees(desk.rules) == (80, 35) and desk.rules.named(*SWORD).cost == "10"

    desk.confirm()
    assert desk.rules.named(*SWORD).cost == "12" and "This release changes" not in desk.text


def test_a_second_tap_adopts_once_and_a_stale_page_adopts_nothing(desk):
    release(changed(*OGRE, upkeep=35), changed(*SWORD, cost="12"))
    sent = {"seen": desk.visit("adopt-rules").page.context["seen"], "only": "item/sword"}

    assert [desk.client.post(desk.at, sent).status_code for _ in range(2)] == [302, 302]
    assert desk.client.post(desk.at, sent | {"only": ""}).status_code == 409
    assert desk.campaign.rule_changes.count() == 2


def test_a_list_that_is_neither_allowed_nor_played_follows_the_release(db):
    unplayed, played = (CampaignFactory(grades=("1a",)) for _ in range(2))
    enter(played, warband(group("hans")))

    release(changed("warband", "reikland", most_models=16))

    assert fresh(unplayed).rules.named("warband", "reikland").most_models == 16
    assert fresh(played).rules.named("warband", "reikland").most_models == 15


def test_a_house_rule_keeps_only_its_differences_through_two_releases(desk):
    publish(desk, changed(*OGRE, cost=100))

    for upkeep in (35, 40):
        release(changed(*OGRE, upkeep=upkeep))
        desk.visit("adopt-rules").confirm()
        assert fees(desk.rules) == (100, upkeep)

    [difference] = desk.visit("rule", *OGRE).page.context["differences"]
    assert str(difference) == "Cost in gc: was 80, now 100."


@pytest.mark.parametrize(("keeper", "cost"), [("club", 100), ("release", 90)])
def test_the_arbiter_chooses_where_both_changed_the_same_thing(desk, keeper, cost):
    publish(desk, changed(*OGRE, cost=100))
    release(changed(*OGRE, cost=90))

    desk.visit("adopt-rules").confirm()
    assert desk.page.status_code == 422 and "Choose which to keep." in desk.text
    choose(desk, keeper)

    assert fees(desk.rules) == (cost, 30)
    assert "This release changes" not in desk.text
    assert "changes to Ogre Bodyguard" in desk.campaign.rule_changes.last().note


def test_a_change_that_takes_a_unit_from_a_roster_is_refused(desk):
    enter(desk.campaign, warband(group("hans", "champion")))
    units = [u for u in built_in().named("warband", "reikland").units if u.slug != "champion"]
    release(changed("warband", "reikland", units=tuple(units), starter=()))

    desk.visit("adopt-rules").confirm()

    assert desk.page.status_code == 422 and "on the roster of Ours" in desk.text


def test_a_correction_passes_through_an_edit_and_takes_nothing_else_with_it(desk):
    publish(desk, changed(*OGRE, cost=100))
    pinned = fresh(desk.campaign).rule_set

    release(changed(*OGRE, upkeep=35, rating=30), errata=[erratum(OGRE, "upkeep")])

    assert fees(desk.rules) == (100, 35) and desk.rules.named(*OGRE).rating == 25
    assert fees(load_rules(pinned)) == (100, 30)
    desk.visit("rule-change", desk.campaign.rule_changes.last().pk)
    assert "Ogre Bodyguard: It was misprinted." in desk.text and "Was: 30" in desk.text


def test_a_correction_is_made_once(desk):
    errata = [erratum(OGRE, "upkeep")]
    release(changed(*OGRE, upkeep=35), errata=errata)
    younger = CampaignFactory()

    release(changed(*OGRE, upkeep=50), errata=errata)

    assert fees(desk.rules) == fees(fresh(younger).rules) == (80, 35)


def test_a_correction_of_what_the_club_changed_is_the_arbiters_choice(desk):
    publish(desk, changed(*OGRE, cost=100))

    release(changed(*OGRE, cost=90, upkeep=35), errata=[erratum(OGRE)])
    assert fees(desk.rules) == (100, 35)

    choose(desk.visit("adopt-rules"), "release")
    assert fees(desk.rules) == (90, 35)


def test_neither_an_open_draft_nor_going_back_undoes_a_correction(desk):
    publish(desk, changed(*OGRE, cost=100))
    desk.visit("edit-rule", *OGRE).press("save", cost=120)
    release(changed(*OGRE, upkeep=35), errata=[erratum(OGRE, "upkeep")])

    desk.visit("edit-rule", *OGRE).publish()
    assert fees(desk.rules) == (120, 35)

    versions = desk.visit("rule-versions", *OGRE).page.context["versions"]
    [first] = [past for past in versions if past.change and past.change.note == "Ours"]
    desk.visit("restore-rule", *OGRE, first.version.digest).confirm()
    assert fees(desk.rules) == (100, 35)


def test_going_back_to_an_uncorrected_built_in_version_names_the_correction(desk):
    release(changed(*OGRE, upkeep=35), errata=[erratum(OGRE, "upkeep")])
    publish(desk, changed(*OGRE, cost=100, upkeep=35))
    _, corrected, first = desk.visit("rule-versions", *OGRE).page.context["versions"]

    assert "takes back" not in desk.visit("restore-rule", *OGRE, corrected.version.digest).text
    assert "It was misprinted." in desk.visit("restore-rule", *OGRE, first.version.digest).text
    assert fees(desk.confirm().rules) == (80, 30)


def test_a_pack_carries_only_its_differences_to_a_later_release(desk):
    publish(desk, changed(*OGRE, cost=100))
    pack = desk.visit("export-pack").page.content
    release(changed(*OGRE, upkeep=35))

    assert fees(upload(Desk(CampaignFactory()), pack).confirm().rules) == (100, 35)


def test_an_own_rule_that_is_drafted_or_removed_keeps_its_slug(desk):
    desk.new("item", "Zither")
    publish(desk, Item(slug="oboe", name="Oboe"))
    publish(desk, remove=[("item", "oboe")])

    release(Item(slug="zither", name="Zither", cost="9"), Item(slug="oboe", name="Oboe", cost="9"))
    desk.visit("edit-rule", "item", "zither").publish()

    assert desk.rules.named("item", "zither").cost is None
    assert desk.rules.named("item", "zither--built-in").name == "Zither (built in)"
    assert desk.rules.named("item", "oboe--built-in") and not desk.rules.named("item", "oboe")


def test_a_unit_of_a_list_is_named_by_that_lists_slug_here(desk):
    smugglers, ogre = a_new_list("smugglers", "Smugglers")
    publish(desk, smugglers.but(grade=None))
    release(smugglers, ogre.but(never_with=("smugglers/champion",)))
    assert desk.rules.named(*OGRE).never_with == ("smugglers--built-in/champion",)

    publish(desk, changed("hireling", "warlock", never_with=("smugglers/youngblood",)))
    other = upload(Desk(CampaignFactory()), desk.visit("export-pack").page.content).confirm()

    assert other.rules.named("hireling", "warlock").never_with == ("smugglers--own/youngblood",)


def test_a_copy_of_a_list_is_the_clubs_own_and_has_no_grade(desk):
    desk.new("warband", "Our Orcs", copy="orc-mob").publish()

    assert desk.rules.named("warband", "our-orcs").grade is None


def test_an_old_rule_set_can_find_what_the_code_needs_without_listing_it(desk):
    versions = desk.campaign.rule_set.versions.exclude(slug__in=["henchman-injuries", "skirmish"])

    rules = load_rules(store_rule_set(desk.rules.options, versions))

    assert rules.get(Table, "henchman-injuries") == built_in().get(Table, "henchman-injuries")
    assert "henchman-injuries" not in rules.names("table")
    assert rules.find(Scenario, "skirmish") is None


@pytest.mark.parametrize("fix", shipping.shipped_errata(), ids=lambda fix: fix.slug)
def test_each_shipped_correction_names_rules_and_changes_them(fix):
    assert [other.slug for other in shipping.shipped_errata()].count(fix.slug) == 1
    for name in fix.rules:
        kind, slug = name.split("/")
        olds = [r for r in first_rules().values() if r.kind == kind and slug in (r.slug, "*")]
        assert any(fix.applied_to(old, built_in().named(*old.key)) != old for old in olds), name


def test_migrating_parses_no_rules_when_their_files_are_as_installed(db, monkeypatch):
    monkeypatch.setattr(shipping, "shipped_rules", lambda: pytest.fail("The rules were parsed."))

    call_command("migrate", verbosity=0)


def test_a_cost_edited_before_lists_followed_reaches_them_once(desk):
    publish(desk, changed(*SWORD, cost="20"))

    release()
    release()

    stocks = desk.rules.get(WarbandList, "reikland").equipment_lists
    swords = [line for stock in stocks for line in stock.items if line.item == "sword"]
    assert {list_cost(line, desk.rules) for line in swords} == {20}
    assert desk.campaign.rule_changes.filter(note__contains="own cost for Sword").count() == 1
