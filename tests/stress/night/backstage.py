"""Runs in the site's own shell: sets the tables before a round, and reads it back afterwards."""

import json
from contextlib import suppress
from random import Random
from uuid import uuid4

from django.conf import settings
from django.core.management import call_command
from django.test import Client

from battles.models.battle import Battle
from battles.services.battles import answer_start, record_result, resolve_start, start_battle
from battles.services.chapters import open_chapter
from battles.services.companion import stored_key
from campaigns.models.accounts import token_digest
from campaigns.models.campaign import Campaign
from mordheim_site.demo.player import Player, random_reply
from mordheim_site.demo.results import random_result
from mordheim_site.demo.shopping import settle_affairs
from rules.core.refusal import Refusal
from rules.running.answering import Reply
from rules.scenarios.forces import force_of


def set_tables(seed):
    """Opens a chapter and pairs the warbands. Every second table has already finished its game."""
    campaign, random = Campaign.objects.get(), Random(seed)
    arbiter = campaign.memberships.get(role="arbiter").user
    fought = list(campaign.battles.filter(state=Battle.State.ENDED).values_list("pk", flat=True))
    open_chapter(campaign=campaign, number=campaign.chapter + 1, actor=arbiter)
    players = list(_fit_players(campaign, random))
    random.shuffle(players)
    tables = []
    for pair in zip(players[::2], players[1::2], strict=False):
        battle = _begin(pair, arbiter, random)
        if finished := len(tables) % 2 == 1:
            record = random_result(battle.record, battle.rules, random)
            record_result(battle=battle, record=record, actor=arbiter)
        seats = [_seat(player, battle) for player in pair]
        tables.append({"battle": battle.pk, "finished": finished, "seats": seats})
    stage = {
        "campaign": campaign.pk,
        "arbiter": _way_in(arbiter),
        "tables": tables,
        "fought": fought,
        "last_entry": campaign.entries.latest("number").number,
    }
    print(json.dumps(stage))


def _fit_players(campaign, random):
    for warband in campaign.warbands.exclude(phase="retired").order_by("pk"):
        player = Player(warband.player, warband, random)
        with suppress(Refusal):
            settle_affairs(player)
        if player.roster.leader and force_of(player.roster, player.rules, 0).fighters:
            yield player


def _begin(pair, arbiter, random):
    battle = start_battle(
        campaign=pair[0].warband.campaign,
        warbands=[player.warband for player in pair],
        actor=arbiter,
        reply=Reply(roll=True, random=random),
        waive=True,
        reason="The game was drawn by lot",
    )
    while battle.state == Battle.State.SETTING_UP:
        reply = random_reply(resolve_start(battle, battle.answers)[0], random)
        battle = answer_start(battle=battle, reply=reply, actor=arbiter)
    return battle


def _seat(player, battle):
    warband = player.warband
    return {
        "way_in": _way_in(player.user),
        "warband": warband.pk,
        "uid": warband.uid,
        "models": [fighter.id for fighter in battle.record.force(warband.uid).fighters],
    }


def _way_in(user):
    """Signing in with passwords would spend the round on hashing them."""
    client, token = Client(), uuid4().hex
    client.force_login(user)
    user.api_tokens.create(name="Club night", digest=token_digest(token))
    return {"session": client.cookies[settings.SESSION_COOKIE_NAME].value, "token": token}


def read_back(last_entry, file):
    """What the site holds of a round. The file has the id of each tap that was sent."""
    campaign = Campaign.objects.get()
    ids = {stored_key(tap): tap for tap in json.loads(file.read_text())}
    entries = campaign.entries.filter(number__gt=last_entry)
    in_force = {entry.act for entry in entries.filter(snapshots__in_force=True)}
    battles = campaign.battles.filter(chapter=campaign.chapter)
    stored = {
        "entries": [
            {"number": entry.number, "title": entry.title, "in_force": entry.act in in_force}
            for entry in entries.filter(part_of=None)
        ],
        "taps": [ids.get(tap.press) for battle in battles for tap in battle.taps.all()],
        "floored": {battle.pk: battle.game.play.floored for battle in battles},
    }
    print(json.dumps(stored))


def import_archives(folder):
    for file in sorted(folder.iterdir()):
        call_command("import", file)
