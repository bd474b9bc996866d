from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from battles.headlines import headline
from battles.models.battle import Battle
from battles.situation import Situation
from battles.standings import standings
from campaigns.access import campaign_or_404, viewer
from chronicle.models import PROLOGUE
from chronicle.rows import home_row
from chronicle.story.next_steps import next_steps

RECENT_BATTLES = 5


@require_safe
def home(request: HttpRequest, pk: int) -> HttpResponse:
    user = viewer(request)
    campaign = campaign_or_404(user, pk)
    if campaign.planning:
        return redirect(campaign)
    table = standings(campaign)
    situation = Situation(campaign, [standing.warband for standing in table])
    recent = campaign.battles.exclude(state=Battle.State.VOID).order_by("-number")[:RECENT_BATTLES]
    own_first = sorted(table, key=lambda standing: standing.warband.player_id != user.pk)
    opening = campaign.briefings.filter(chapter__in=(PROLOGUE, campaign.chapter))
    briefings = {briefing.chapter: briefing for briefing in opening}
    context = {
        "prologue": briefings.get(PROLOGUE),
        "briefing": briefings.get(campaign.chapter) if situation.shared_rounds else None,
        "post": campaign.posts.filter(chapter=campaign.chapter).order_by("pk").last(),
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
