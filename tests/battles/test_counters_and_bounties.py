import pytest
from django.urls import reverse

from battles.services.awards import award
from battles.services.chapters import return_to_chapter
from battles.standings import standings
from rules.adjustments.counters import AdjustCounter, LiftBounty, PutBounty
from rules.adjustments.holdings import GiveItem
from rules.core.refusal import Refusal
from rules.core.roster import count_in
from rules.market.options import TakeOption
from rules.running.answering import Reply
from rules.running.bounties import wanted_among
from tests.battles.club import DEAD, Club, injury
from tests.battles.mayhem import HAVEN, ForTheHaven, PresetClub
from tests.factories import fresh
from tests.scripting import built_in
from warbands.adoption import adopt
from warbands.services.actions import answer_draft

pytestmark = pytest.mark.django_db


@pytest.fixture
def club():
    return PresetClub()


def favours(club, band):
    return [held.slug for held in club.roster(band).healing_effects]


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["shared_rounds", "per_battle"])
def test_a_bar_tab_pays_11_gc_a_chapter_later_and_only_once(mode):
    club = PresetClub(chapter_mode=mode)
    club.brawl(club.ours, club.theirs)
    if mode == "shared_rounds":
        assert club.prizes(club.theirs) == {"adept": [10]}
        club.next_chapter()
    assert club.prizes(club.theirs) == {"adept": [11]}

    club.fight(club.third, club.theirs, out=["adept"])
    assert (fresh(club.third).gold, club.prizes(club.theirs)) == (111, {})

    club.fight(club.third, club.theirs, out=["adept"])
    assert fresh(club.third).gold == 111


def test_the_hunter_is_paid_though_the_victim_has_died_first(club):
    club.do(PutBounty(warrior="hans", bounty="beer-burglar"))
    battle = club.start(club.theirs, club.ours, out=["hans"])

    club.settle(battle, club.ours, {injury("hans"): DEAD})
    club.settle(battle, club.theirs)

    assert fresh(club.theirs).gold == 125


def test_a_bounty_shrinks_again_when_the_chapter_is_taken_back(club):
    club.do(PutBounty(warrior="hans", bounty="angry-barber", prize=20))
    club.next_chapter()
    assert club.prizes(club.ours) == {"hans": [25]}

    return_to_chapter(campaign=club.campaign, number=1, actor=club.arbiter)
    assert club.prizes(club.ours) == {"hans": [20]}

    club.do(LiftBounty(warrior="hans", held=club.roster().find("hans")[1].bounties[0].id))
    assert club.prizes(club.ours) == {}


def test_a_bounty_is_refused_on_a_dead_man_twice_over_or_with_no_prize(club):
    club.fight(club.theirs, club.ours, out=["fritz"], dice={injury("fritz"): DEAD})
    club.do(PutBounty(warrior="hans", bounty="bar-tab"))

    for warrior, bounty, cause in [
        ("fritz", "bar-tab", "Fritz is dead"),
        ("hans", "bar-tab", "already has Bar Tab"),
        ("otto", "angry-barber", "no prize of its own"),
    ]:
        with pytest.raises(Refusal, match=cause):
            club.do(PutBounty(warrior=warrior, bounty=bounty))


@pytest.mark.slow
def test_correcting_the_first_winner_moves_loyalty_its_favour_and_a_paid_bounty(club):
    first = club.brawl(club.ours, club.theirs, ForTheHaven())
    club.next_chapter()
    club.fight(club.third, club.theirs, out=["adept"])
    club.fight(club.ours, club.third, out=["hans"], dice=ForTheHaven())
    club.fight(club.theirs, club.third, dice=ForTheHaven())
    assert (club.loyalty(club.ours), favours(club, club.ours)) == (2, ["standard"])
    assert (club.loyalty(club.theirs), favours(club, club.theirs)) == (1, [])
    paid = fresh(club.third).snapshots.filter(in_force=True, changes_json__contains="bounty_paid")
    assert [each.entry.title for each in paid] == ["Aftermath of battle 2"]

    misfits = club.swap_winner(first, club.theirs, ForTheHaven())

    assert (club.loyalty(club.ours), favours(club, club.ours)) == (1, [])
    assert (club.loyalty(club.theirs), favours(club, club.theirs)) == (2, ["standard"])
    # The tab now lay on Hans, whom Third felled in the third battle.
    assert [each.entry.title for each in paid.all()] == ["Aftermath of battle 3"]
    assert (fresh(club.third).gold, club.prizes(club.ours), club.prizes(club.theirs)) == (
        111,
        {},
        {},
    )
    assert any("would not have reached 2" in misfit.cause for misfit in misfits)
    assert club.points() == {band.name: fresh(band).shards for band in club.campaign.warbands.all()}


@pytest.mark.slow
def test_a_correction_takes_back_a_prize_from_a_warband_outside_the_battle(club):
    first = club.brawl(club.ours, club.theirs)
    club.next_chapter()
    club.fight(club.third, club.theirs, out=["adept"])

    club.swap_winner(first, club.theirs)

    assert (fresh(club.third).gold, club.prizes(club.ours)) == (100, {"hans": [11]})


def test_an_award_goes_to_all_or_none_and_acts_once(club):
    def give(amount, *bands):
        details = {"campaign": club.campaign, "reason": "A job", "actor": club.arbiter}
        award(warbands=bands, counter=HAVEN, amount=amount, key="once", **details)

    give(2, club.ours, club.theirs)
    give(2, club.ours, club.theirs)
    with pytest.raises(Refusal, match="already at its lowest for Third"):
        give(-1, club.ours, club.third)

    assert [club.loyalty(band) for band in (club.ours, club.theirs, club.third)] == [2, 2, 0]
    assert favours(club, club.theirs) == ["standard"]


def test_a_warbands_counter_is_not_given_to_a_warrior(club):
    with pytest.raises(Refusal, match="kept by each warband"):
        club.do(AdjustCounter(warrior="hans", counter=HAVEN, by=1))


def test_an_ambush_point_costs_50_gc_and_a_symbol_buys_loyalty(club):
    club.fight(club.ours, club.theirs)
    club.do(TakeOption(option="buy-ambush-point"))
    assert (club.roster().gold, count_in(club.roster().counters, "ambush-points")) == (50, 1)
    club.do(TakeOption(option="attempt-ambush"))
    assert club.roster().counters == ()

    club.do(GiveItem(item="loyalty-symbol"))
    draft = club.do(TakeOption(option="give-loyalty-symbol"))
    answer_draft(
        warband=club.ours, key=draft.key, reply=Reply({"market/0": "0"}), actor=club.arbiter
    )
    assert (club.loyalty(club.ours), club.roster().stash) == (1, ())


def test_a_dark_artefact_grows_in_worth_until_it_is_dropped():
    club = PresetClub(figures={"artefact": 3, "growth": 2}, points_shard=0)
    club.do(GiveItem(warrior="fritz", item="dark-artefact"))
    club.next_chapter()
    club.next_chapter()
    assert club.points()["Ours"] == 3 + 2 + 2

    club.fight(club.theirs, club.ours, out=["fritz"])

    assert club.points()["Ours"] == 0


@pytest.mark.slow
def test_a_campaign_without_them_is_offered_no_counter_or_bounty(client_of):
    club = PresetClub("rulebook")
    client, adjust = client_of(club.arbiter), reverse("adjust", args=[club.ours.pk])
    pages = [adjust, f"{adjust}?warrior=hans", reverse("standings", args=[club.campaign.pk])]

    text = "".join(client.get(page).text for page in pages).lower()

    assert [word for word in ("bount", "a counter", "add up") if word in text] == []


@pytest.mark.slow
def test_a_form_left_open_puts_no_bounty_on_a_dead_man(club, client_of):
    club.fight(club.theirs, club.ours, out=["fritz"], dice={injury("fritz"): DEAD})
    url = f"{reverse('adjust', args=[club.ours.pk])}?warrior="
    form = {"adjustment": "put-bounty", "bounty": "bar-tab", "reason": "Unpaid"}
    client = client_of(club.arbiter)

    assert "Fritz is dead." in client.post(f"{url}fritz", form, follow=True).text
    assert "Bounty: Bar Tab, 10 gc, +1 each" in client.post(f"{url}otto", form, follow=True).text
    assert club.prizes(club.ours) == {"otto": [10]}


def test_a_bounty_does_not_follow_a_warband_to_rules_that_lack_it(club):
    club.do(PutBounty(warrior="hans", bounty="bar-tab"))
    roster, warnings = club.roster(), []

    assert wanted_among([adopt(roster, roster, built_in(), warnings)]) == {}
    assert warnings == ["The bounty Bar Tab is not in these rules, and is lifted."]


@pytest.mark.parametrize(
    ("setting", "shown"), [("mordheim", []), ("border-town-burning", [("Campaign points", 0)])]
)
def test_a_settings_points_and_bounty_are_shown_only_in_that_setting(client_of, setting, shown):
    club = Club(setting=setting)
    adjust = reverse("adjust", args=[club.ours.pk])

    page = client_of(club.arbiter).get(f"{adjust}?warrior=hans").text

    assert standings(club.campaign)[0].counters == shown
    assert ("Put a bounty" in page) == bool(shown)
