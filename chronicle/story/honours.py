"""The campaign's record holders. Those level with the best share the honour."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from django.urls import reverse

from battles.kills import kills_that_count
from battles.models.battle import Battle
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from rules.changes.conditions import ConditionGained
from rules.changes.warband import ShardsChanged
from rules.core.roster import Roster
from rules.core.words import counted
from rules.running.battle import Battle as Record
from warbands.models.warband import Snapshot, Warband

MOST_HOLDERS = 5
CHUNK = 20

# A warband's id, and a warrior's or, for the warband itself, "".
Who = tuple[str, str]


@dataclass(frozen=True)
class Holder:
    name: str
    url: str
    warband: Warband
    warband_name: str = ""


@dataclass(frozen=True)
class Honour:
    title: str
    icon: str
    feat: str
    holders: list[Holder]
    # How many more share it.
    others: int


class Feats:
    """Counts over the battles that stand, the aftermaths in force and today's rosters."""

    def __init__(self, campaign: Campaign) -> None:
        self.warbands = {warband.uid: warband for warband in campaign.warbands.all()}
        self.names: dict[Who, str] = {}
        self.felled: Counter[Who] = Counter()
        self.fell: Counter[Who] = Counter()
        self.injuries: Counter[Who] = Counter()
        self.experience: Counter[Who] = Counter()
        self.shards: Counter[Who] = Counter()
        self.graves: Counter[Who] = Counter()
        self.upsets: Counter[Who] = Counter()
        for battle in campaign.battles.filter(state=Battle.State.ENDED).iterator(CHUNK):
            self._count_battle(battle.record)
        aftermaths = Snapshot.objects.filter(
            entry__campaign=campaign, entry__kind=Entry.Kind.AFTERMATH, in_force=True
        )
        for uid, changes in aftermaths.values_list("warband__uid", "changes_json").iterator(CHUNK):
            self._count_aftermath(uid, changes)
        for warband in campaign.warbands.select_related("snapshot").iterator(CHUNK):
            self._count_roster(warband.roster)

    def _count_battle(self, record: Record) -> None:
        forces = {fighter.id: force for force in record.forces for fighter in force.fighters}
        for force in record.forces:
            self.names.update(
                ((force.warband, fighter.id), fighter.name) for fighter in force.fighters
            )
            beaten = [enemy for enemy in record.enemies(force.warband) if enemy.result == "lost"]
            if force.result == "won" and beaten:
                who = (force.warband, "")
                gap = max(enemy.rating for enemy in beaten) - force.rating
                self.upsets[who] = max(self.upsets[who], gap)
        for casualty in record.casualties:
            if victim := forces.get(casualty.warrior):
                self.fell[victim.warband, casualty.warrior] += 1
        for casualty in kills_that_count(record):
            if culprit := forces.get(casualty.by_warrior):
                self.felled[culprit.warband, casualty.by_warrior] += 1

    def _count_aftermath(self, uid: str, changes_json: str) -> None:
        for change in Snapshot.changes.parse(changes_json):
            if isinstance(change, ShardsChanged) and change.by > 0:
                self.shards[uid, ""] += change.by
            elif isinstance(change, ConditionGained) and change.warrior:
                lasting = change.condition.harmful and change.condition.lasts == "always"
                self.injuries[uid, change.warrior] += lasting

    def _count_roster(self, roster: Roster) -> None:
        for group, warrior in roster.warriors():
            self.names[roster.id, warrior.id] = warrior.name
            if group.role == "hero" and roster.battles:
                self.experience[roster.id, warrior.id] = group.xp
        for fallen in roster.fallen:
            self.names[roster.id, fallen.id] = fallen.name
            self.graves[roster.id, ""] += fallen.fate == "dead"

    def best(self, counts: Mapping[Who, int]) -> tuple[int, list[Holder]]:
        """Guests, who are not in the campaign, hold no honours."""
        counts = {who: count for who, count in counts.items() if who[0] in self.warbands}
        most = max(counts.values(), default=0)
        holders = [self._holder(who) for who, count in counts.items() if count == most > 0]
        return most, sorted(holders, key=lambda holder: holder.name.casefold())

    def _holder(self, who: Who) -> Holder:
        warband, warrior = self.warbands[who[0]], who[1]
        if not warrior:
            return Holder(warband.name, reverse("roster", args=[warband.pk]), warband)
        url = reverse("life-story", args=[warband.pk, warrior])
        return Holder(self.names.get(who, "A nameless warrior"), url, warband, warband.name)


def honours(campaign: Campaign) -> list[Honour]:
    feats = Feats(campaign)
    treasure = campaign.rules.treasure
    contests = [
        ("Deadliest warrior", "swords", feats.felled, "enemy felled", "enemies felled"),
        ("Most wounded", "skull", feats.injuries, "lasting injury", "lasting injuries"),
        (
            "Most often carried off",
            "person",
            feats.fell,
            "time out of action",
            "times out of action",
        ),
        ("Most seasoned hero", "crown", feats.experience, "experience", "experience"),
        (
            "Best prospectors",
            "shard",
            feats.shards,
            f"{treasure.one} found",
            f"{treasure.many} found",
        ),
        (
            "Giant-killers",
            "scales",
            feats.upsets,
            "rating point behind the warband they beat",
            "rating points behind the warband they beat",
        ),
        ("Busiest gravediggers", "tower", feats.graves, "warrior buried", "warriors buried"),
    ]
    awarded = []
    for title, icon, counts, one, many in contests:
        most, holders = feats.best(counts)
        if holders:
            shown, others = holders[:MOST_HOLDERS], len(holders[MOST_HOLDERS:])
            awarded.append(Honour(title, icon, counted(most, one, many), shown, others))
    return awarded
