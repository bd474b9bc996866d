"""What the kept database and archive hold: the campaign "Ashes", in the middle of everything."""

from django.test import Client
from django.urls import reverse

from battles.services import corrections
from battles.verification import problems
from rules.core.tables import Table
from rules.running.answering import Reply
from tests.battles.club import injury, see_through
from tests.battles.resolving import resolve_and_commit
from tests.factories import fresh
from tests.scripting import stats_of

FULL_RECOVERY = 41


def check_and_play_on(campaign, arbiter):
    ours = campaign.warbands.get(uid="ours")
    roster = ours.roster
    assert stats_of(roster, "ours-second")["M"] == 3, "a Leg Wound costs a human 1 of his 4"
    assert roster.find("ours-third")[1].captor.warband == "theirs"
    assert [(each.id, each.fate) for each in roster.fallen] == [("ours-lads-2", "dead")]
    assert (len(roster.healing_effects), roster.points) == (1, 1)
    assert campaign.rules.get(Table, "hero-injuries").row_for(22).name == "Limp"
    assert campaign.rule_drafts.get().name == "Grim chart"

    client = Client()
    client.force_login(arbiter)
    pages = [reverse(name, args=[campaign.pk]) for name in ("desk", "chronicle", "reference")]
    pages += [snapshot.get_absolute_url() for snapshot in ours.snapshots.all()]
    pages += [reverse("draft", args=[campaign.warbands.get(uid="drafting").pk])]
    pages += [reverse("companion", args=[campaign.battles.get(state="playing").pk])]
    assert [page for page in pages if client.get(page).status_code != 200] == []

    finished = campaign.warbands.get(uid="finished")
    battle = campaign.battles.get(uid=finished.battle)
    assert resolve_and_commit(battle, finished, actor=arbiter).phase == "market"

    who = {"battle": campaign.battles.get(number=1), "actor": arbiter}
    reply = Reply({injury("ours-second"): FULL_RECOVERY})
    corrections.amend_aftermath(warband=ours, reply=reply, **who)
    see_through(lambda reply: corrections.amend_aftermath(warband=ours, reply=reply, **who))
    preview = corrections.plan_of(fresh(who["battle"])).token
    corrections.confirm(preview=preview, reason="Misread", **who)
    assert stats_of(fresh(ours).roster, "ours-second")["M"] == 4
    assert problems() == []
