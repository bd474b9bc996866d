"""An arbiter corrects a market die, and what followed from it follows from the right one."""

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from battles.services import deal_corrections
from battles.services.undo import undo_latest
from battles.verification import problems
from rules.aftermath.captives import SettleCaptive
from rules.core.refusal import Refusal, Stale
from rules.market.closing import CloseMarket
from rules.market.kit import Buy
from rules.market.offers import BuyOffer, offers
from rules.market.searching import SearchForItem
from rules.running.answering import Reply
from tests.battles.club import CAPTURED, Club, injury
from tests.factories import fresh
from tests.pages import Tab
from warbands.services.actions import answer_draft, resolve_draft

pytestmark = pytest.mark.django_db


class Shopper(Club):
    """With 100 gc, in the market.

    A holy relic is Rare 8, and costs 15 + 3D6 gc.
    """

    def __init__(self, **fight):
        super().__init__()
        self.fight(self.ours, self.theirs, **fight)

    def deal(self, action, *dice, band=None):
        band = band or self.ours
        result = self.do(action, band)
        for die in dice:
            reply = Reply({resolve_draft(result, result.answers).questions[0].key: die})
            result = answer_draft(warband=band, key=result.key, reply=reply, actor=self.arbiter)
        return result

    def search(self, *dice):
        return self.deal(SearchForItem(hero="hans", item="holy-relic"), *dice)

    def buy_it(self):
        return self.deal(BuyOffer(finder="hans", item="holy-relic"))

    def change(self, entry, **dice):
        for key, die in dice.items():
            deal_corrections.amend(entry=entry, reply=Reply({key: die}), actor=self.arbiter)
        return deal_corrections.plan_of(fresh(entry))

    def correct(self, entry, keep_all=False, **dice):
        self.change(entry, **dice)
        plan = deal_corrections.plan_of(fresh(entry), None if keep_all else ())
        kept = [misfit.key for misfit in plan.replay.misfits.values() if misfit.kept]
        done = deal_corrections.confirm(
            entry=entry, preview=plan.token, reason="Misread", kept=kept, actor=self.arbiter
        )
        assert problems(self.campaign) == []
        return done

    @property
    def purse(self):
        return self.roster().gold, [gear.item for gear in self.roster().stash]


@pytest.fixture
def club():
    return Shopper()


@pytest.mark.slow
def test_a_corrected_price_is_the_one_paid_even_after_another_battle(club):
    search = club.search(9, 18)
    club.buy_it()
    club.fight(club.ours, club.theirs)
    assert club.purse == (100 - 33, ["holy-relic"])

    club.correct(search, price=8)

    assert (club.purse, club.roster().stash[0].price_paid) == ((100 - 23, ["holy-relic"]), 23)
    assert club.roster().battles == 2


@pytest.mark.parametrize(("keep", "purse"), [(False, (100, [])), (True, (75, ["holy-relic"]))])
def test_what_was_bought_after_a_search_that_failed_goes_unless_it_is_waived(club, keep, purse):
    search = club.search(9, 10)
    club.buy_it()

    club.correct(search, keep_all=keep, rarity=7)

    assert club.purse == purse


@pytest.mark.slow
def test_a_price_that_can_no_longer_be_paid_drops_the_purchase(club):
    search = club.search(9, 3)
    for item in ("heavy-armour", "light-armour", "helmet"):
        club.do(Buy(item=item))
    club.buy_it()
    assert club.roster().gold == 2

    club.correct(search, price=18)

    assert club.purse == (20, ["heavy-armour", "light-armour", "helmet"])


def test_a_search_that_now_succeeds_asks_for_its_price(club):
    search = club.search(7)

    assert [question.key for question in club.change(search, rarity=8).outcome.questions] == [
        "price"
    ]
    club.correct(search, price=10)

    assert [offer.price for offer in offers(club.roster(), club.campaign.rules)] == [25]


@pytest.mark.slow
def test_it_can_be_corrected_again_and_undone(club):
    search = club.search(9, 18)
    club.buy_it()
    club.correct(search, price=8)
    second = club.correct(search, price=9)
    assert club.roster().gold == 76

    undo_latest(warband=club.ours, entry_number=second.number, actor=club.arbiter, reason="No")

    assert (club.roster().gold, problems(club.campaign)) == (77, [])


def test_a_die_of_a_deal_between_two_warbands_is_corrected_on_both():
    club = Shopper(out=["fritz"], dice={injury("fritz"): CAPTURED})
    sale = SettleCaptive(owner="ours", captor="theirs", warrior="fritz", fate="sell", name="Fritz")
    entry = club.deal(sale, 6, band=club.theirs)
    assert club.roster(club.theirs).gold == 130

    club.correct(entry, **{entry.steps[0].key: 1})

    assert (club.roster(club.theirs).gold, club.roster().has("fritz")) == (105, False)


@pytest.mark.slow
def test_entries_that_do_not_hold_their_action_are_corrected_too(club):
    search = club.search(9, 18)
    club.buy_it()
    club.do(CloseMarket())
    club.campaign.entries.update(action_json="")

    club.correct(search, price=8)

    assert club.purse == (77, ["holy-relic"])


def test_one_that_cannot_be_told_says_what_to_do_instead(club, client_of):
    search = club.search(7)
    club.campaign.entries.filter(pk=search.pk).update(action_json="", title="Something else")

    page = client_of(club.arbiter).get(reverse("correct-deal", args=[club.ours.pk, search.number]))

    assert "Adjust the roster to what the right die would have given" in page.text


def test_it_takes_an_arbiter_a_change_a_reason_and_a_current_preview(club):
    search = club.search(9, 18)
    details = {"entry": search, "actor": club.arbiter, "reason": "Misread"}
    with pytest.raises(PermissionDenied):
        deal_corrections.amend(entry=search, reply=Reply({"price": 3}), actor=club.ours.player)
    with pytest.raises(Refusal, match="Nothing has been changed"):
        deal_corrections.confirm(preview="", **details)
    preview = club.change(search, price=3).token
    with pytest.raises(Refusal, match="Give a reason"):
        deal_corrections.confirm(preview=preview, **details | {"reason": " "})

    club.buy_it()

    with pytest.raises(Stale):
        deal_corrections.confirm(preview=preview, **details)
    assert club.roster().gold == 67


def test_abandoning_it_earns_no_fresh_roll(club):
    search, who = club.search(7), {"actor": club.arbiter}
    deal_corrections.amend(entry=search, reply=Reply({"rarity": 8}, roll=True), **who)
    price = club.change(search).outcome.steps[1].value

    deal_corrections.abandon(entry=search, **who)

    assert club.change(search).said == []
    assert club.change(search, rarity=9).outcome.steps[1].value == price


@pytest.mark.slow
def test_the_history_leads_an_arbiter_through_it_and_a_double_tap_acts_once(club, client_of):
    search = club.search(9, 18)
    club.buy_it()
    client, history = client_of(club.arbiter), reverse("timeline", args=[club.ours.pk])
    url = reverse("correct-deal", args=[club.ours.pk, search.number])
    assert url in client.get(history).text
    assert url not in client_of(club.ours.player).get(history).text

    Tab(client, f"{url}?change=price", htmx=False).send({"price": 8})
    preview = Tab(client, url, htmx=False)
    assert "is worked out again" in preview.text
    for _ in range(2):
        assert preview.send({"do": "confirm", "reason": "Misread"}, having="preview").url == history

    assert (club.roster().gold, club.campaign.entries.filter(kind="correction").count()) == (77, 1)
    assert "8, not 18" in client.get(history).text
