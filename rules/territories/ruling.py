"""An arbiter says who holds a place, and who has explored it."""

from collections.abc import Collection

from rules.changes.base import Change
from rules.changes.places import PlaceExplored, PlaceHeld, PlaceRivalled
from rules.core.refusal import Refusal
from rules.core.roster import Named
from rules.core.words import listed
from rules.territories.siting import place_on
from rules.territories.survey import Survey


def ruling_changes(
    survey: Survey, slug: str, holders: Collection[str], explorers: Collection[str], order: int
) -> dict[str, list[Change]]:
    """The changes by warband id, for those that it changes. Every holder has explored the place."""
    city, names = survey.city, {roster.id: roster.name for roster in survey.active}
    place = Named(slug=slug, name=place_on(city, slug).name)
    if not names.keys() >= {*holders, *explorers}:
        raise Refusal("Only a warband that is still in this campaign can hold or explore a place.")
    holders = set(holders)
    if city.outright and len(holders) > 1:
        both = listed(name for uid, name in names.items() if uid in holders)
        raise Refusal(f"{place.name} can have only one holder on this map. Choose among {both}.")
    changes: dict[str, list[Change]] = {}
    for roster in survey.active:
        standing, held = roster.standing(slug), roster.id in holders
        had, own = roster.id in survey.holders[slug], list[Change]()
        explored = held or roster.id in explorers
        if explored and not standing:
            own.append(PlaceExplored(place=place))
        # A claim that a later one has overtaken goes too, or it could come back to life.
        if held != had or (standing and standing.held and not held):
            own.append(PlaceHeld(place=place, held=held, outright=city.outright, order=order))
        was_rivalled = bool(had and standing and standing.rivalled)
        if held and was_rivalled != (len(holders) > 1):
            own.append(PlaceRivalled(place=place, rivalled=not was_rivalled))
        if standing and not explored:
            own.append(PlaceExplored(place=place, explored=False))
        if own:
            changes[roster.id] = own
    return changes
