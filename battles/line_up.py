"""The warbands as they took the field."""

from battles.models.battle import Battle
from campaigns.models.ledger import Entry
from rules.core.roster import Roster
from warbands.models.warband import Snapshot


def rosters_at_the_start(battle: Battle) -> list[Roster]:
    """The rosters are the ledger's, so they follow a correction of anything before the battle."""
    starts = Snapshot.objects.filter(
        in_force=True,
        entry__campaign=battle.campaign_id,
        entry__battle=battle.uid,
        entry__kind=Entry.Kind.BATTLE,
    )
    return [snapshot.living for snapshot in starts.only("roster_json")]
