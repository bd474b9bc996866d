from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from battles.headlines import headline
from battles.models.battle import Battle
from battles.situation import Situation
from battles.standings import standings
from campaigns.access import campaign_or_404, viewer
from campaigns.prepared import Blank, Prepared
from chronicle.models import PROLOGUE, Briefing, Post
from chronicle.rows import home_row
from chronicle.story.next_steps import next_steps

RECENT_BATTLES = 5

_RECENT = Prepared(
    lambda: (
        Battle.objects.filter(campaign=Blank("campaign"))
        .exclude(state=Battle.State.VOID)
        .order_by("-number")[:RECENT_BATTLES]
    )
)
_BRIEFINGS = Prepared(
    lambda: Briefing.objects.filter(
        Q(chapter=PROLOGUE) | Q(chapter=Blank("chapter")), campaign=Blank("campaign")
    )
)
_POSTS = Prepared(
    lambda: Post.objects.filter(campaign=Blank("campaign"), chapter=Blank("chapter")).order_by(
        "-pk"
    )
)


@require_safe
def home(request: HttpRequest, pk: int) -> HttpResponse:
    user = viewer(request)
    campaign = campaign_or_404(user, pk)
    if campaign.planning:
        return redirect(campaign)
    table = standings(campaign)
    situation = Situation(campaign, [standing.warband for standing in table])
    recent = _RECENT.all(campaign=pk)
    for battle in recent:
        battle.campaign = campaign
    own_first = sorted(table, key=lambda standing: standing.warband.player_id != user.pk)
    opening = _BRIEFINGS.all(campaign=pk, chapter=campaign.chapter)
    briefings = {briefing.chapter: briefing for briefing in opening}
    context = {
        "prologue": briefings.get(PROLOGUE),
        "briefing": briefings.get(campaign.chapter) if situation.shared_rounds else None,
        "post": _POSTS.first(campaign=pk, chapter=campaign.chapter),
        "campaign": campaign,
        "polls_sheets": True,
        "situation": situation,
        "steps": next_steps(situation, user),
        "warbands": [
            home_row(standing, situation.status(standing.warband), user.pk)
            for standing in own_first
        ],
        "warbands_by_id": {warband.uid: warband for warband in situation.warbands},
        "victors": [standing for standing in table if standing.place == 1],
        "recent": [headline(battle, battle.record, campaign.rules) for battle in recent],
    }
    return render(request, "chronicle/home.html", context)
