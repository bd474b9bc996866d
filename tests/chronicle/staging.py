"""Puts battles and aftermaths with chosen results straight into a campaign."""

from django.db import transaction

from battles.models.battle import Battle
from battles.services.undo import undo_latest
from campaigns.access import lock
from campaigns.models.campaign import Campaign
from rules.changes.warband import BattleBegun, PhaseChanged
from rules.running.battle import Battle as Record
from rules.running.battle import Casualty
from tests import scripting
from tests.factories import enter, fresh
from warbands import ledger


def join(campaign, name, player=None, **fields):
    """A captain "NAME-captain" and a champion "NAME-champion", with 100 gc and rating 38."""
    roster = scripting.warband(
        scripting.group(f"{name}-captain", "mercenary-captain"),
        scripting.group(f"{name}-champion"),
        id=name,
        **({"phase": "ready", "battles": 0} | fields),
    )
    return enter(campaign, roster, player)


@transaction.atomic
def change(warband, *changes, kind="adjustment", **fields):
    campaign = lock(warband.campaign_id)
    return ledger.record(
        campaign, {warband.uid: changes}, actor=warband.player, kind=kind, title="Done", **fields
    )


@transaction.atomic
def fight(*warbands, results=("won", "lost"), state="ended", felled=(), teams=None, guests=()):
    """`felled` holds the ids of (culprit, victim)."""
    campaign = lock(warbands[0].campaign_id)
    number = campaign.battles.count() + 1
    forces = [
        scripting.force(w.roster, teams[n] if teams else n, result=results[n], rating=w.rating)
        for n, w in enumerate(map(fresh, warbands))
    ]
    casualties = [
        Casualty(warrior=victim, by_warrior=culprit, by_warband=culprit.split("-")[0])
        for culprit, victim in felled
    ]
    uid = f"battle-{number}"
    battle = Battle(
        campaign=campaign,
        uid=uid,
        number=number,
        chapter=campaign.chapter,
        rule_set=campaign.rule_set,
        state=state,
    )
    battle.write(
        Record(id=uid, scenario="skirmish", forces=[*forces, *guests], casualties=casualties)
    )
    if state in ("playing", "ended"):
        begun = {warband.uid: [BattleBegun(battle=uid)] for warband in warbands}
        ledger.record(campaign, begun, actor=None, kind="battle", title="Battle", battle=uid)
    return battle


def resolve(battle, warband, *changes, **fields):
    opened = PhaseChanged(phase="market")
    return change(warband, *changes, opened, kind="aftermath", battle=battle.uid, **fields)


def play(*warbands, **details):
    battle = fight(*warbands, **details)
    for warband in warbands:
        resolve(battle, warband)
    return battle


def set_campaign(campaign, **fields):
    Campaign.objects.filter(pk=campaign.pk).update(**fields)
    campaign.refresh_from_db()


def undo(warband):
    latest = fresh(warband).head.entry.number
    arbiter = warband.campaign.memberships.get(role="arbiter").user
    undo_latest(warband=warband, entry_number=latest, actor=arbiter, reason="A slip")
