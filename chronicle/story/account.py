"""What happened to each side in one battle, from its record and the entries in force."""

from collections import defaultdict
from dataclasses import dataclass

from battles.models.battle import Battle
from campaigns.models.ledger import Entry
from rules.changes.base import Change
from rules.changes.bounties import BountyPaid
from rules.changes.gear import GearAdded
from rules.changes.growth import AdvanceTaken, SkillLearnt, SpellLearnt, XpChanged
from rules.changes.places import TollPaid
from rules.changes.warband import GoldChanged, HealingEffectGained, ShardsChanged
from rules.changes.warriors import Promoted
from rules.running.battle import Battle as Record
from rules.running.battle import Casualty, Force
from warbands.models.warband import Snapshot, Warband

RESULTS = {"won": "Won", "lost": "Lost", "draw": "Drew"}
GROWTH = (XpChanged, AdvanceTaken, SkillLearnt, SpellLearnt, Promoted)
FINDS, EXPERIENCE, OTHER = "Finds", "Experience", "Wounds and other news"


@dataclass
class SideAccount:
    force: Force
    # None for a guest.
    warband: Warband | None
    # Each of its models that went out of action, and who did it.
    casualties: list[tuple[str, str]]
    # Who played it when the battle began.
    player: str = ""
    beginning: Snapshot | None = None
    aftermath: Snapshot | None = None

    @property
    def result(self) -> str:
        return RESULTS.get(self.force.result, "")

    @property
    def rating_before(self) -> int:
        """That of the roster in force, which a correction may have changed since the battle."""
        if self.beginning and self.beginning.entry.part_of_id:
            return self.beginning.rating
        return self.force.rating

    @property
    def news(self) -> list[tuple[str, list[str]]]:
        """The aftermath's changes as sentences, under headings."""
        headed: dict[str, list[str]] = {OTHER: [], EXPERIENCE: [], FINDS: []}
        for change in self.aftermath.changes if self.aftermath else ():
            if sentence := change.sentence():
                headed[_heading(change)].append(sentence)
        return [(heading, sentences) for heading, sentences in headed.items() if sentences]


def _heading(change: Change) -> str:
    if isinstance(change, GROWTH):
        return EXPERIENCE
    if isinstance(change, GoldChanged | ShardsChanged):
        return FINDS if change.by > 0 else OTHER
    # Gear that comes back to the stash from a warrior who has gone was paid for, not found.
    if isinstance(change, GearAdded) and not (change.gear.price_paid or change.gear.fixed):
        return FINDS
    return FINDS if isinstance(change, HealingEffectGained | BountyPaid | TollPaid) else OTHER


def side_accounts(battle: Battle, record: Record) -> list[SideAccount]:
    uids = [force.warband for force in record.forces if not force.guest]
    warbands = battle.campaign.warbands.filter(uid__in=uids).select_related("player")
    by_uid = {warband.uid: warband for warband in warbands.prefetch_related("handovers")}
    casualties = casualties_by_force(record)
    sides = {
        force.warband: SideAccount(force, by_uid.get(force.warband), casualties[force.warband])
        for force in record.forces
    }
    for uid, warband in by_uid.items():
        sides[uid].player = warband.player_name_at(battle.created)
    snapshots = Snapshot.objects.filter(
        in_force=True,
        warband__uid__in=uids,
        entry__campaign=battle.campaign_id,
        entry__battle=battle.uid,
        entry__kind__in=(Entry.Kind.BATTLE, Entry.Kind.AFTERMATH),
    )
    for snapshot in snapshots.select_related("entry", "warband").defer("roster_json"):
        side = sides[snapshot.warband.uid]
        if snapshot.entry.kind == Entry.Kind.AFTERMATH:
            side.aftermath = snapshot
        else:
            side.beginning = snapshot
    return list(sides.values())


def casualties_by_force(record: Record) -> dict[str, list[tuple[str, str]]]:
    """The names of victim and culprit. The scenario's own creatures are under ""."""
    by_force = defaultdict(list)
    for casualty in record.casualties:
        if victim := record.fighter(casualty.warrior):
            force = record.force_of(victim.id)
            by_force[force.warband if force else ""].append(
                (victim.name, _culprit(record, casualty))
            )
    return by_force


def _culprit(record: Record, casualty: Casualty) -> str:
    force = next((f for f in record.forces if f.warband == casualty.by_warband), None)
    if culprit := record.fighter(casualty.by_warrior):
        return f"{culprit.name} ({force.name})" if force else culprit.name
    return casualty.by_creature or (force.name if force else "")
