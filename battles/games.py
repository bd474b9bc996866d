"""The current chapter's draw, and who has played."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from django.db.models import Max, QuerySet
from django.urls import reverse
from django.utils.http import urlencode

from battles.models.battle import Battle, Side
from battles.models.story import Pairing
from campaigns.models.campaign import Campaign
from campaigns.prepared import Blank, Prepared
from rules.core.words import listed
from warbands.models.warband import Warband


@dataclass
class PlayedGame:
    number: int
    warbands: list[Warband] = field(default_factory=list)
    # Those of its warbands that have fought anyone since the draw.
    fought: list[Warband] = field(default_factory=list)
    scenario: str = ""

    @property
    def waiting(self) -> bool:
        """Nobody in it has fought since the draw, and at least two can."""
        return not self.fought and len(self.warbands) > 1

    @property
    def names(self) -> str:
        return listed(warband.name for warband in self.warbands)

    @property
    def start_url(self) -> str:
        return new_battle_url(self.warbands, self.scenario)

    def is_rematch(self, met: Mapping[frozenset[int], int]) -> bool:
        pairs = combinations((warband.pk for warband in self.warbands), 2)
        return self.waiting and any(met.get(frozenset(pair)) for pair in pairs)


@dataclass
class ChapterDraw:
    games: list[PlayedGame]
    absent: list[Warband]
    # Those in no game who have fought in this chapter, and those who have no place at all.
    played: list[Warband]
    unplaced: list[Warband]

    def game_of(self, warband: Warband) -> PlayedGame | None:
        return next((game for game in self.games if warband in game.warbands), None)


def new_battle_url(warbands: list[Warband], scenario: str = "") -> str:
    query = urlencode({"warbands": [warband.pk for warband in warbands]}, doseq=True)
    if scenario:
        query += f"&{urlencode({'scenario': scenario})}"
    return f"{reverse('new-battle', args=[warbands[0].campaign_id])}?{query}"


def sides_that_count(campaign: Any) -> QuerySet[Side]:
    return Side.objects.filter(battle__campaign=campaign).exclude(battle__state=Battle.State.VOID)


def battles_in(warband: Warband, chapter: int) -> QuerySet[Battle]:
    """The battles that it has fought to the end in that chapter, oldest first."""
    ended = Battle.objects.filter(sides__warband=warband, state=Battle.State.ENDED)
    return ended.filter(chapter=chapter).order_by("number")


def pairings_of(campaign: Campaign) -> QuerySet[Pairing]:
    return Pairing.objects.filter(warband__campaign=campaign, chapter=campaign.chapter)


_LATEST_BATTLES = Prepared(
    lambda: (
        sides_that_count(Blank("campaign"))
        .filter(battle__chapter__gte=Blank("chapter"))
        .values_list("warband")
        .annotate(Max("battle__number"))
    )
)
_HAVE_PLAYED = Prepared(
    lambda: (
        sides_that_count(Blank("campaign"))
        .filter(battle__chapter=Blank("chapter"))
        .values_list("warband", flat=True)
    )
)
_PLACES = Prepared(
    lambda: (
        Pairing.objects.filter(warband__campaign=Blank("campaign"), chapter=Blank("chapter"))
        .order_by("game", "pk")
        .values_list("warband", "game", "after_battle", "scenario")
    )
)


def current_draw(campaign: Campaign, warbands: list[Warband]) -> ChapterDraw:
    """A warband that has retired since the draw drops out of it."""
    active = {warband.pk: warband for warband in warbands if warband.phase != "retired"}
    now = {"campaign": campaign.pk, "chapter": campaign.chapter}
    latest = dict(_LATEST_BATTLES.all(**now))
    games: dict[int, PlayedGame] = {}
    for pk, number, after_battle, scenario in _PLACES.all(**now):
        if pk in active:
            game = games.setdefault(number, PlayedGame(number))
            game.warbands.append(active[pk])
            game.scenario = game.scenario or scenario
            if latest.get(pk, 0) > after_battle:
                game.fought.append(active[pk])
    left_out = games.pop(0, PlayedGame(0)).warbands
    drawn = {warband for game in games.values() for warband in game.warbands}
    rest = [warband for warband in active.values() if warband not in drawn]
    in_rounds = campaign.rules.options.chapter_mode == "shared_rounds"
    played = [warband for warband in rest if in_rounds and warband.pk in latest]
    return ChapterDraw(
        games=list(games.values()),
        absent=[warband for warband in left_out if warband not in played],
        played=played,
        unplaced=[warband for warband in rest if warband not in (*left_out, *played)],
    )


def yet_to_play(campaign: Campaign, warbands: list[Warband]) -> list[Warband]:
    """Where each battle is its own chapter, those who have fought fewer than the busiest."""
    active = [warband for warband in warbands if warband.phase != "retired"]
    if campaign.rules.options.chapter_mode == "per_battle":
        most = max([1, *(warband.battles for warband in active)])
        return [warband for warband in active if warband.battles < most]
    played = set(_HAVE_PLAYED.all(campaign=campaign.pk, chapter=campaign.chapter))
    return [warband for warband in active if warband.pk not in played]
