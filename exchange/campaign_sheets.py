"""The standings and the battles as rows for a spreadsheet."""

from collections.abc import Iterator
from typing import Any

from battles.models.battle import Battle
from battles.standings import standings
from campaigns.models.campaign import Campaign

RESULTS = {"won": "Won", "lost": "Lost", "draw": "Drawn", "": "Not finished"}


def standing_rows(campaign: Campaign) -> Iterator[list[Any]]:
    yield [
        "Place", "Warband", "Type", "Player", "Played", "Won", "Drawn", "Lost", "Points",
        "Rating", "Gold", "Shards",
    ]  # fmt: skip
    for standing in standings(campaign):
        warband = standing.warband
        who = [
            standing.place or "Retired",
            warband.name,
            warband.type_name,
            str(warband.player or ""),
        ]
        results = [standing.played, standing.won, standing.drawn, standing.lost, standing.points]
        yield [*who, *results, warband.rating, warband.gold, warband.shards]


def battle_rows(campaign: Campaign) -> Iterator[list[Any]]:
    """One row for each warband or guest in each battle that counts."""
    yield [
        "Battle", "Date", "Chapter", "Scenario", "Warband", "Type", "Allies", "Opponents", "Result",
        "Routed", "Rating", "Warriors", "Out of action", "Enemies put out of action",
    ]  # fmt: skip
    battles = campaign.battles.exclude(state=Battle.State.VOID).select_related("rule_set")
    for battle in battles.defer("opening_json", "play_json").order_by("number"):
        record = battle.record
        scenario = battle.rules.name_of("scenario", record.scenario)
        for force in record.forces:
            own = {fighter.id for fighter in force.fighters}
            felled = (c for c in record.casualties if c.by_warband == force.warband)
            yield [
                battle.number,
                battle.day,
                battle.chapter,
                scenario,
                force.name,
                force.type_name,
                ", ".join(ally.name for ally in record.teams[force.team] if ally is not force),
                ", ".join(enemy.name for enemy in record.enemies(force.warband)),
                RESULTS[force.result],
                "Yes" if force.routed else "No",
                force.rating,
                len(own),
                sum(casualty.warrior in own for casualty in record.casualties),
                sum(record.team_of(casualty.warrior) != force.team for casualty in felled),
            ]
