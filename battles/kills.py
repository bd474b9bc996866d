"""What counts as a kill, for honours and life stories alike."""

from rules.running.battle import Battle as Record
from rules.running.battle import Casualty


def kills_that_count(record: Record) -> list[Casualty]:
    """Felling a friend does not."""
    teams = {model.id: force.team if force else model.team for force, model in record.models()}
    return [
        casualty
        for casualty in record.casualties
        if casualty.by_warrior in teams
        and teams.get(casualty.warrior) != teams[casualty.by_warrior]
    ]
