"""Reads the map from the campaign's rosters and battles, and sets a new battle on it."""

from collections.abc import Iterable

from django.db.models import Max, QuerySet

from battles.models.battle import Battle
from campaigns.models.campaign import Campaign
from rules.core.maps import Map, map_of
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.running.battle import Battle as Record
from rules.running.site import Toll
from rules.territories.siting import sited
from rules.territories.survey import Survey

UNDER_WAY = (Battle.State.SETTING_UP, Battle.State.PLAYING)


def awaiting_aftermaths(campaign: Campaign, rosters: Iterable[Roster]) -> QuerySet[Battle]:
    uids = {roster.battle for roster in rosters if roster.phase == "battle"}
    return campaign.battles.filter(uid__in=uids, state=Battle.State.ENDED)


def survey_of(campaign: Campaign, city: Map, rosters: Iterable[Roster] | None = None) -> Survey:
    """Who holds what among these rosters, or else among today's."""
    if rosters is None:
        rosters = (warband.roster for warband in campaign.warbands.select_related("snapshot"))
    rosters = list(rosters)
    ended = {battle.uid: battle.record for battle in awaiting_aftermaths(campaign, rosters)}
    return Survey.of(city, rosters, ended)


def place_of(battle: Battle) -> str:
    site = battle.record.site
    return site.place.slug if site and site.place else ""


def under_way(campaign: Campaign) -> QuerySet[Battle]:
    return campaign.battles.filter(state__in=UNDER_WAY).order_by("number")


def next_order(campaign: Campaign) -> int:
    return (campaign.entries.aggregate(last=Max("number"))["last"] or 0) + 1


def on_the_map(campaign: Campaign, record: Record, place: str) -> Record:
    """Under the campaign's lock. With no `place` the battle is off the map, and moves nothing."""
    city = map_of(campaign.rules)
    if city is None:
        if place:
            raise Refusal(f"{campaign.name} is not played on a map, so a battle has no place.")
        return record
    survey = survey_of(campaign, city)
    tolls = _uncollected(campaign, record)
    record = sited(record, survey, place, order=next_order(campaign), uncollected=tolls)
    for rival in under_way(campaign) if place and city.outright else ():
        if place_of(rival) == place:
            raise Refusal(
                f"Battle {rival.number} is being fought there, and a place has only one holder. "
                "Wait for its result, or choose another place."
            )
    return record


def _uncollected(campaign: Campaign, record: Record) -> list[Toll]:
    battles = campaign.battles.exclude(state=Battle.State.VOID).filter(
        record_json__contains='"tolls_', number__gt=_oldest_last_battle(campaign, record)
    )
    sites = [site for battle in battles.order_by("number") if (site := battle.record.site)]
    collected = {toll for site in sites for toll in site.tolls_collected}
    return [toll for site in sites for toll in site.tolls_owed if toll not in collected]


def _oldest_last_battle(campaign: Campaign, record: Record) -> int:
    """Each warband's last battle collected all that was run up before it."""
    warbands = campaign.warbands.filter(uid__in=[force.warband for force in record.forces])
    last = set(warbands.values_list("battle", flat=True))
    numbers = dict(campaign.battles.filter(uid__in=last).values_list("uid", "number"))
    return min((numbers.get(uid, 0) for uid in last), default=0)


def with_standing_tolls(record: Record, campaign_id: int) -> Record:
    """Less those for a battle that has been voided or cancelled since this one began."""
    if not (record.site and (tolls := record.site.tolls_collected)):
        return record
    crossings = Battle.objects.filter(campaign=campaign_id, uid__in=[t.battle for t in tolls])
    standing = set(crossings.exclude(state=Battle.State.VOID).values_list("uid", flat=True))
    due = tuple(toll for toll in tolls if toll.battle in standing)
    return record.but(site=record.site.but(tolls_collected=due))
