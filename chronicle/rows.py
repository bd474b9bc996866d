"""A warband's row on the home page and in the standings, drawn only when it reads differently."""

from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string

from battles.standings import Standing
from rules.core.ruleset import Rules
from warbands.models.warband import Warband


class Bearer(NamedTuple):
    """As much of a `Warband` as its link and its crest need."""

    pk: int
    name: str
    campaign_id: int
    arms: str
    crest: str

    @classmethod
    def of(cls, warband: Warband) -> "Bearer":
        return cls(warband.pk, warband.name, warband.campaign_id, warband.arms, warband.crest)

    @property
    def colour(self) -> str:
        return Warband(arms=self.arms).colour


class HomeRow(NamedTuple):
    warband: Bearer
    type_name: str
    own: bool
    player: str
    status: str
    in_battle: bool
    rating: int
    points: int


class TableRow(NamedTuple):
    warband: Bearer
    own: bool
    place: int | None
    shared: bool
    finalist: bool
    rating: int
    # Its unsold wyrdstone in words, where that scores.
    treasure: str
    awarded: int
    counters: tuple[tuple[str, int], ...]
    won: int
    drawn: int
    lost: int
    points: int


def home_row(standing: Standing, status: str, viewer_id: int) -> str:
    warband = standing.warband
    row = HomeRow(
        warband=Bearer.of(warband),
        type_name=warband.type_name,
        own=warband.player_id == viewer_id,
        player=str(warband.player or ""),
        status=status,
        in_battle=warband.phase == "battle",
        rating=warband.rating,
        points=standing.points,
    )
    return _drawn("chronicle/home_row.html", row)


def table_row(standing: Standing, rules: Rules, viewer_id: int) -> str:
    warband = standing.warband
    row = TableRow(
        warband=Bearer.of(warband),
        own=warband.player_id == viewer_id,
        place=standing.place,
        shared=standing.shared,
        finalist=standing.finalist,
        rating=warband.rating,
        treasure=rules.treasure.counted(warband.shards) if rules.options.points_shard else "",
        awarded=warband.points,
        counters=tuple(standing.counters),
        won=standing.won,
        drawn=standing.drawn,
        lost=standing.lost,
        points=standing.points,
    )
    return _drawn("chronicle/table_row.html", row)


@lru_cache(maxsize=400)
def _drawn(template: str, row: HomeRow | TableRow) -> str:
    return render_to_string(template, row._asdict())
