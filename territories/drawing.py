"""A map laid out for its template: where each marker, link, name and crest goes."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import cos, radians, sin

from campaigns.models.campaign import Campaign
from rules.core.maps import SPAN, Map, Place
from warbands.models.warband import Warband

NAME_WIDTH = 13
LINE_HEIGHT = 19
MOST_CRESTS = 5
# A marker's ring is drawn as a path of this length, shared among its holders.
RING = 360


@dataclass(frozen=True)
class Flag:
    """One holder's part of a marker's ring, and the corner of its crest."""

    warband: Warband
    length: int
    start: int
    x: int
    y: int

    @property
    def dashes(self) -> str:
        return f"0 {self.start} {self.length} {RING}"


@dataclass(frozen=True)
class Marker:
    place: Place
    number: int
    x: int
    y: int
    holders: Sequence[Warband]
    # Its name goes above it, where there is no room below.
    low: bool

    @property
    def name_lines(self) -> list[tuple[str, int]]:
        """Each line of its name, with its distance below the marker's centre."""
        lines = textwrap.wrap(self.place.name, NAME_WIDTH, max_lines=3, placeholder="…")
        first = -44 - LINE_HEIGHT * (len(lines) - 1) if self.low else 54
        return [(line, first + LINE_HEIGHT * index) for index, line in enumerate(lines)]

    @property
    def name_anchor(self) -> str:
        return "start" if self.x < 55 else "end" if self.x > SPAN - 55 else "middle"

    @property
    def flags(self) -> list[Flag]:
        shown = self.holders[:MOST_CRESTS]
        share, flags = RING // max(1, len(shown)), []
        for index, warband in enumerate(shown):
            angle = radians(46 * (index - (len(shown) - 1) / 2))
            x, y = round(48 * sin(angle)) - 19, round(-48 * cos(angle)) - 22
            flags.append(Flag(warband, share, share * index, x, y))
        return flags


@dataclass(frozen=True)
class MapDrawing:
    city: Map
    markers: list[Marker]
    # The name of its picture, if this campaign has it.
    picture: str

    @property
    def background(self) -> str:
        return f"territories/drawings/{self.city.drawing}.svg"

    @property
    def links(self) -> list[tuple[Marker, Marker]]:
        return [
            (one, other)
            for index, one in enumerate(self.markers)
            for other in self.markers[index + 1 :]
            if other.place.slug in one.place.links or one.place.slug in other.place.links
        ]


def draw(campaign: Campaign, city: Map, holders: Mapping[str, Sequence[Warband]]) -> MapDrawing:
    markers = []
    for number, place in enumerate(city.places, 1):
        y = place.y * city.height // SPAN
        low = y > city.height - 80
        markers.append(Marker(place, number, place.x, y, holders.get(place.slug, ()), low))
    has_picture = city.picture and campaign.pictures.filter(name=city.picture).exists()
    return MapDrawing(city, markers, city.picture if has_picture else "")
