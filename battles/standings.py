"""The campaign's table. It reads a roster or a battle's record only when that has changed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from django.core.cache import caches
from django.db.models import Count, F

from battles.models.battle import Battle, Side
from campaigns.caching import remembered
from campaigns.models.campaign import Campaign
from campaigns.rulesets import digest
from rules.core.counters import CounterRule
from rules.core.scoring import TIE_BREAK_WORDS, scoring_of
from rules.core.settings import counters_in_standings
from rules.standings.holdings import Holdings, holdings_of
from rules.standings.outings import Outing, outings
from rules.standings.points import Contender, LineScore, ranked, score
from warbands.models.warband import Snapshot, Warband


@dataclass
class Standing:
    warband: Warband
    won: int
    drawn: int
    lost: int
    points: int
    lines: list[LineScore]
    shown_counters: list[CounterRule]
    holdings: Callable[[], Holdings]
    # Warbands that nothing parts share a place. One that has retired takes none.
    place: int | None
    shared: bool
    tie_break: str
    finalist: bool

    @property
    def counters(self) -> list[tuple[str, int]]:
        shown = self.shown_counters
        return [(rule.name, self.holdings().counters.get(rule.slug, 0)) for rule in shown]

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


def standings(campaign: Campaign) -> list[Standing]:
    """Best first, and retired warbands last."""
    rules = campaign.rules
    scoring = scoring_of(rules)
    shown = counters_in_standings(rules)
    rows = campaign.warbands.select_related("player").annotate(seal=F("snapshot__seal"))
    warbands = {row.uid: row for row in sorted(rows, key=lambda row: row.name.casefold())}
    fought = _outings(campaign) if scoring else _results(campaign)
    holdings = _HoldingsReader(warbands)
    everyone = [
        _contender(warband, fought.get(uid, []), partial(holdings.of, uid))
        for uid, warband in warbands.items()
    ]
    competing = [one for one in everyone if warbands[one.id].phase != "retired"]
    retired = [one for one in everyone if warbands[one.id].phase == "retired"]
    score(competing, retired, rules)

    def standing(one: Contender, place: int | None, *, shared: bool) -> Standing:
        return Standing(
            warband=warbands[one.id],
            won=one.with_result("won"),
            drawn=one.with_result("draw"),
            lost=one.with_result("lost"),
            points=one.points,
            lines=one.lines,
            shown_counters=shown,
            holdings=one.holdings,
            place=place,
            shared=shared,
            tie_break=TIE_BREAK_WORDS[one.parted_by] if one.parted_by else "",
            finalist=bool(scoring and place and place <= scoring.finalists),
        )

    table: list[Standing] = []
    for level in ranked(competing, [tie.by for tie in scoring.tie_breaks] if scoring else []):
        table += [standing(one, len(table) + 1, shared=len(level) > 1) for one in level]
    retired.sort(key=lambda one: -one.points)
    return table + [standing(one, None, shared=False) for one in retired]


@dataclass
class _HoldingsReader:
    """Reads them all once one is wanted, with a query only for those that are not cached."""

    # By id, each with the `seal` of its latest snapshot.
    warbands: dict[str, Any]

    def of(self, uid: str) -> Holdings:
        return self._all[uid]

    @cached_property
    def _all(self) -> dict[str, Holdings]:
        keys = {uid: f"holdings/{warband.seal}" for uid, warband in self.warbands.items()}
        kept = caches["summaries"].get_many(keys.values())
        unread = {self.warbands[uid].snapshot_id: uid for uid in keys if keys[uid] not in kept}
        # A few at a time, since a large campaign's rosters together are tens of megabytes.
        for snapshot in Snapshot.objects.filter(pk__in=unread).iterator(chunk_size=10):
            uid = unread[snapshot.pk]
            snapshot.warband = self.warbands[uid]
            kept[keys[uid]] = holdings_of(snapshot.roster)
            caches["summaries"].set(keys[uid], kept[keys[uid]])
        return {uid: kept[key] for uid, key in keys.items()}


def _contender(
    warband: Warband, fought: list[Outing], holdings: Callable[[], Holdings]
) -> Contender:
    return Contender(
        id=warband.uid,
        outings=fought,
        rating=warband.rating,
        gold=warband.gold,
        shards=warband.shards,
        awarded=warband.points,
        holdings=holdings,
    )


def _results(campaign: Campaign) -> dict[str, list[Outing]]:
    sides = Side.objects.filter(battle__campaign=campaign, battle__state=Battle.State.ENDED)
    fought: dict[str, list[Outing]] = {}
    for uid, result, count in sides.values_list("warband__uid", "result").annotate(Count("pk")):
        fought.setdefault(uid, []).extend([Outing(result)] * count)
    return fought


def _outings(campaign: Campaign) -> dict[str, list[Outing]]:
    """The records are read again only when a battle has ended or been corrected."""
    ended = campaign.battles.filter(state=Battle.State.ENDED).order_by("number")
    versions = list(ended.values_list("pk", "uid", "revision"))
    # One that ends meanwhile must not be kept under a key that does not name it.
    records = ended.filter(pk__in=[pk for pk, _, _ in versions]).only("campaign", "record_json")
    key = f"outings/{digest(versions)}"
    return remembered(key, lambda: outings([row.record for row in records]))
