"""The kept campaign "Embers", which holds every kind of state that release 1 could store.

| Warband | Is                                                                             |
| traders | in the market with every kind of tally, a pawned item and a henchman set apart |
| risen   | Undead, who have raised the Traders' Udo                                       |
| Kislev  | being founded, with an heirloom                                                |
| halfway | half-way through an aftermath: Moritz has a Leg Wound, and Kurt has to roll    |
| seekers | half-way through a search: an Elf bow is found, and its price is to be rolled  |

The club has its own `pirates`, a dearer Ogre, and two drafts: the Ogre, and an incomplete table.
"""

from django.test import Client
from django.urls import reverse

from battles.services import corrections
from battles.verification import problems
from rules.market.offers import offers
from rules.market.recovery import pawn_tickets
from rules.market.upkeep import bills
from rules.running.answering import Reply
from rules.running.sequence import Action
from rules.running.subject import Subject
from rules.warband.bargains import lost_bargain
from rules.warband.parting import old_group
from tests.battles.club import DEAD, FULL_RECOVERY, injury, see_through
from tests.battles.resolving import resolve_and_commit
from tests.factories import fresh
from tests.scripting import stats_of
from warbands.services.actions import answer_draft, perform


def check_and_play_on(campaign, arbiter):
    _open_the_pages(campaign, arbiter)
    _check_the_drafts_of_rules(campaign)
    _go_on_with_what_was_half_done(campaign, arbiter)
    _go_on_trading(campaign, arbiter)
    _lose_the_heirloom(campaign, arbiter)
    _correct_the_first_battle(campaign, arbiter)
    assert problems(campaign) == []


def _act(warband, actor, kind, **fields):
    action = Action.model_validate({"kind": kind, **fields})
    perform(warband=warband, action=action, actor=actor, reason="Agreed")
    return fresh(warband).roster


def _open_the_pages(campaign, arbiter):
    client = Client()
    client.force_login(arbiter)
    traders = campaign.warbands.get(uid="traders")
    pages = [reverse("market", args=[traders.pk]), reverse("chronicle", args=[campaign.pk])]
    pages += [reverse("life-story", args=[traders.pk, id]) for id in ("hans", "udo", "lads-1")]
    for rows in (campaign.warbands, campaign.battles, campaign.rule_drafts):
        pages += [row.get_absolute_url() for row in rows.all()]
    pages += [pending.get_absolute_url() for pending in campaign.pending_imports.all()]
    assert [page for page in pages if client.get(page, follow=True).status_code != 200] == []


def _check_the_drafts_of_rules(campaign):
    published = campaign.rule_changes.get(note="Ours").rule_set.versions
    for draft in campaign.rule_drafts.all():
        assert draft.base == published.get(kind=draft.kind, slug=draft.slug).digest
    assert campaign.rule_drafts.get(kind="hireling").data["upkeep"] == 99


def _go_on_with_what_was_half_done(campaign, arbiter):
    halfway, seekers = (campaign.warbands.get(uid=uid) for uid in ("halfway", "seekers"))
    battle = campaign.battles.get(number=2)
    roster = resolve_and_commit(battle, halfway, DEAD, actor=arbiter).roster
    assert stats_of(roster, "moritz")["M"] == 3, "a Leg Wound costs a human 1 of his 4"
    assert [fallen.id for fallen in roster.fallen] == ["kurt"]

    answer_draft(warband=seekers, key=seekers.draft.key, reply=Reply({"price": 10}), actor=arbiter)
    (offer,) = offers(fresh(seekers).roster, campaign.rules)
    assert (offer.item, offer.price) == ("elf-bow", 45), "an Elf bow costs 35+3D6"


def _go_on_trading(campaign, arbiter):
    traders = campaign.warbands.get(uid="traders")
    roster = traders.roster
    assert old_group(Subject(roster, campaign.rules, "lads-1")).id == "lads"
    assert [(bill.gold, bill.shards) for bill in bills(roster)] == [(30, 0), (0, 1)]
    gold, ogre = roster.gold, bills(roster)[0].warrior.id

    roster = _act(traders, arbiter, "settle_upkeep", warrior=ogre)
    assert (roster.gold, len(bills(roster))) == (gold - 30, 1)

    roster = _act(traders, arbiter, "buy_offer", finder="hans", item="elf-bow")
    assert (roster.gold, roster.stash[-1].item) == (gold - 30 - 44, "elf-bow")

    ((ticket, _),) = pawn_tickets(roster)
    roster = _act(traders, arbiter, "redeem", ticket=ticket.id)
    assert (roster.gold, roster.stash[-1].item) == (gold - 30 - 44 - 50, "heavy-armour")


def _lose_the_heirloom(campaign, arbiter):
    kislev = campaign.warbands.get(name="Kislev")
    captain = kislev.roster.leader
    assert not lost_bargain(Subject(kislev.roster, campaign.rules, captain))
    helmet = kislev.roster.group(captain).gear[-1]

    roster = _act(kislev, arbiter, "adjust_take_item", warrior=captain, gear=helmet.id)

    assert lost_bargain(Subject(roster, campaign.rules, captain))


def _correct_the_first_battle(campaign, arbiter):
    """The Undead's dreg, who recovered, had died. Udo stays raised."""
    risen = campaign.warbands.get(uid="risen")
    who = {"battle": campaign.battles.get(number=1), "actor": arbiter}
    assert (
        who["battle"].aftermaths.get(warband=risen).answers[injury("dreg")].value == FULL_RECOVERY
    )

    corrections.amend_aftermath(warband=risen, reply=Reply({injury("dreg"): DEAD}), **who)
    see_through(lambda reply: corrections.amend_aftermath(warband=risen, reply=reply, **who))
    corrections.confirm(preview=corrections.plan_of(fresh(who["battle"])).token, reason="Oh", **who)

    roster = fresh(risen).roster
    assert [fallen.id for fallen in roster.fallen] == ["dreg"]
    assert "Udo" in [warrior.name for _, warrior in roster.warriors()]
