"""The requests that the benchmark times. Each job yields one call at a time, without end.

What a job does between its yields is preparation, and is not timed.
"""

from functools import partial
from itertools import cycle
from random import Random

from django.core.cache import caches
from django.test import Client
from django.urls import reverse

from battles.services.aftermath import resolve_aftermath, sheet_of
from battles.services.battles import answer_start, record_result, resolve_start, start_battle
from campaigns.models.campaign import Campaign
from mordheim_site.demo.player import Player, random_reply
from mordheim_site.demo.results import random_result
from mordheim_site.demo.shopping import settle_affairs
from rules.running.answering import Reply
from rules.warband.limits import unready
from rules.warband.naming import Rename
from tests.battles.fighting import begin
from tests.factories import CampaignFactory, add_player, enter, fresh
from tests.rules.scenarios.staging import company
from warbands.services.actions import perform
from warbands.services.copying import copy_warband

SAMPLE = 8
HTMX = {"HX-Request": "true"}


def size(warband):
    return len(warband.head.roster_json)


def sample(campaign, sizes=()):
    """Two campaigns are compared on rosters of like size, so that only the campaign differs."""
    warbands = campaign.warbands.filter(phase="market").select_related("snapshot", "player")
    fit = [warband for warband in warbands if not unready(warband.roster, campaign.rules)]
    if not sizes:
        return sorted(fit, key=size, reverse=True)[:SAMPLE]
    chosen = []
    for wanted in sizes:
        chosen.append(min(set(fit) - set(chosen), key=lambda each: abs(size(each) - wanted)))
    return chosen


def signed_in(user):
    client = Client(headers={"Accept-Encoding": "gzip"})
    client.force_login(user)
    # A server does this once, and a new client would do it in its first timed request.
    client.handler.load_middleware()
    return client


def expecting(status, send, *arguments, **keywords):
    def call():
        response = send(*arguments, **keywords)
        assert response.status_code == status, (arguments, response.status_code)

    return call


def reading(client, urls, status=200):
    return cycle([expecting(status, client.get, url) for url in urls])


def as_their_players(warbands, urls):
    clients = [signed_in(warband.player) for warband in warbands]
    return cycle([expecting(200, each.get, url) for each, url in zip(clients, urls, strict=True)])


def uncached(job):
    for call in job:
        for cache in caches.all():
            cache.clear()
        yield call


def after_a_change(warbands):
    """Each roster as its player first sees it once one of its heroes has changed."""
    views = as_their_players(warbands, [warband.get_absolute_url() for warband in warbands])
    for number, (warband, view) in enumerate(zip(cycle(warbands), views, strict=False)):
        hero = warband.roster.heroes[0]
        action = Rename(id=hero.id, name=hero.name, notes=f"Note {number}")
        perform(warband=warband, action=action, actor=warband.player)
        yield view


def skirmish(warbands, *, ended):
    random = Random(1)
    players = [Player(warband.player, warband, random) for warband in warbands]
    for player in players:
        settle_affairs(player)
    actor = players[0].user
    battle = start_battle(
        campaign=warbands[0].campaign,
        warbands=[player.warband for player in players],
        actor=actor,
        reply=Reply(roll=True, random=random),
    )
    while battle.state == battle.State.SETTING_UP:
        reply = random_reply(resolve_start(battle, battle.answers)[0], random)
        battle = answer_start(battle=battle, reply=reply, actor=actor)
    if ended:
        record = random_result(battle.record, battle.rules, random)
        battle = record_result(battle=battle, record=record, actor=actor)
    return battle


def horde():
    """A battle of 12 warbands and 120 models, in a campaign of its own."""
    campaign, names = CampaignFactory(), "abcdefghijkl"
    warbands = [enter(campaign, company(name, 10)) for name in names]
    teams = {name: index % 2 for index, name in enumerate(names)}
    return begin(*warbands, scenario="gathering-of-the-horde", teams=teams)


def answering(battles):
    """Whole aftermaths, one question a request, each answered with the next form or the preview."""
    random = Random(1)
    sides = [(battle, fresh(side.warband)) for battle in battles for side in battle.sides.all()]
    for battle, warband in cycle(sides):
        client, url = signed_in(warband.player), reverse("aftermath", args=[battle.pk, warband.pk])
        post = partial(expecting, 200, client.post, url, headers=HTMX)
        while questions := _so_far(battle, warband).questions:
            question = questions[0]
            if question.is_dice:
                value = question.roll(random)
                typed = " ".join(map(str, value)) if question.kind == "pool" else value
            else:
                value = random_reply(_so_far(battle, warband), random).values[question.key]
                typed = ["", *value] if question.kind == "picks" else value
            yield post({question.key: typed})
        sheet_of(battle, warband).delete()


def _so_far(battle, warband):
    return resolve_aftermath(battle, warband.roster, sheet_of(battle, warband).answers)


def tapping(battles):
    """Casualties, each answered with the new board."""
    for battle in cycle(battles):
        ours = battle.record.forces[0]
        theirs = battle.record.enemies(ours.warband)[0]
        client = signed_in(battle.sides.get(warband__uid=ours.warband).warband.player)
        post = partial(expecting, 200, client.post, reverse("companion", args=[battle.pk]))
        by = ours.fighters[0].id
        for victim in theirs.fighters[:6]:
            yield post({"tap": f"felled:{victim.id}", "by": by}, headers=HTMX)
        battle.taps.all().delete()
        battle.save()


def polling(user, campaign, meanwhile):
    """The poll of a page that stays open, each time after a call of every job in `meanwhile`."""
    url = f"{reverse('campaign-poll', args=[campaign.pk])}?revision={fresh(campaign).revision}"
    for poll in reading(signed_in(user), [url], 204):
        for job in meanwhile:
            next(job)()
        yield poll


def largest_table():
    """The companion of a battle between copies of the two largest rosters, apart from the demo."""
    demo = Campaign.objects.earliest("pk")
    campaign = CampaignFactory(arbiter__username="table-arbiter")
    arbiter = demo.memberships.filter(role="arbiter").earliest("pk").user
    campaign.memberships.create(user=arbiter, role="arbiter")
    copy = partial(copy_warband, campaign=campaign, actor=arbiter, key="table", title="Copied")
    warbands = [
        copy(source=source, player=add_player(campaign, username=f"table-{source.pk}"))
        for source in sample(demo)[:2]
    ]
    return reverse("companion", args=[skirmish(warbands, ended=False).pk])
