"""What a battle's result does to one warband's standing at its place."""

from collections.abc import Iterator

from rules.changes.base import Change
from rules.changes.places import PlaceDefended, PlaceExplored, PlaceHeld, PlaceRivalled
from rules.core.maps import Map
from rules.core.roster import Roster
from rules.running.battle import Battle, Force


def holding_teams(battle: Battle) -> set[int]:
    holders = battle.site.holders if battle.site else ()
    return {force.team for force in battle.forces if force.warband in holders}


def controller(battle: Battle) -> Force | None:
    """The warband in the battle that was the place's sole holder when it began."""
    holders = battle.site.holders if battle.site else ()
    return next((force for force in battle.forces if holders == (force.warband,)), None)


def takers(battle: Battle, city: Map) -> list[str]:
    """Of allied winners, a place that is held outright goes to its holder, else to the weakest."""
    winners = [force for force in battle.forces if force.result == "won" and not force.guest]
    if city.outright:
        holder = controller(battle)
        winners = sorted(winners, key=lambda force: (force != holder, force.rating))[:1]
    return [force.warband for force in winners]


def map_changes(battle: Battle, city: Map, roster: Roster) -> Iterator[Change]:
    """Changes that say nothing new are recorded too, since a correction can make them matter."""
    site = battle.site
    if site is None or site.place is None:
        return
    place, force = site.place, battle.force(roster.id)
    before = roster.standing(place.slug)
    yield PlaceExplored(place=place, quiet=before is not None)
    taking, had = takers(battle, city), bool(before and before.held)
    held = had
    if force.result in ("won", "lost"):
        held = roster.id in taking
        yield PlaceHeld(
            place=place,
            held=held,
            outright=city.outright,
            order=site.order,
            quiet=not (held or had),
        )
    beaten = {other.warband for other in battle.forces if other.result == "lost"}
    rivals = {*site.holders, *taking} - beaten - {roster.id}
    if held and rivals and not city.outright:
        yield PlaceRivalled(place=place)
    if force.result == "won" and force == controller(battle) and city.defence_reward:
        yield PlaceDefended(place=place)
