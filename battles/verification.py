"""Checks that rows, entries and snapshots agree, and that no seal is broken.

It replays no change: a later release may apply one differently, and the past must stand.
"""

from collections.abc import Iterator

from django.db.models import Count, Exists, Max, OuterRef, Prefetch, QuerySet

from battles.models.battle import Battle
from battles.rewriting import OF_A_BATTLE
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from warbands import ledger
from warbands.models.warband import SNAPSHOT_FORMAT, Snapshot, Warband

CHUNK = 50
NEWER = "was written by a newer release."
_ROW_WORDS = {"type_name": "type", "battle": "last battle", "battles": "count of battles"}


def problems(campaign: Campaign | None = None) -> list[str]:
    """One sentence for each fault, in one campaign or in all. Each names its warband or battle."""
    campaigns = Campaign.objects.order_by("pk")
    if campaign is not None:
        campaigns = campaigns.filter(pk=campaign.pk)
    return [problem for checked in campaigns for problem in _settled_problems(checked)]


def _settled_problems(campaign: Campaign) -> list[str]:
    """It takes no lock, so a write during the check can look like a fault: look again if so."""
    for _ in range(3):
        revision = campaign.revision
        faults = list(_campaign_problems(campaign))
        campaign.refresh_from_db()
        if not faults or campaign.revision == revision:
            break
    return [f"{campaign.name}: {problem}" for problem in faults]


def _campaign_problems(campaign: Campaign) -> Iterator[str]:
    for warband in campaign.warbands.all():
        name = _true_name(warband)
        yield from (f"{name}: {problem}" for problem in _warband_problems(warband))
    totals = campaign.entries.aggregate(count=Count("pk"), last=Max("number", default=0))
    if missing := totals["last"] - totals["count"]:
        yield f"{missing} of its {totals['last']} entries are missing."
    bare = campaign.entries.filter(snapshots=None).exclude(kind=Entry.Kind.WITHDRAWN)
    for number in bare.values_list("number", flat=True):
        yield f"entry {number} has lost its snapshots."
    yield from _problems_of_battles(campaign)


def _true_name(warband: Warband) -> str:
    """Both names, if the row's and the roster's differ, since either may be the edited one."""
    try:
        name = warband.snapshot.living.name if warband.snapshot else warband.name
    except ValueError:
        return warband.name
    return name if name == warband.name else f"{name} (listed as {warband.name})"


def _warband_problems(warband: Warband) -> Iterator[str]:
    last: Snapshot | None = None
    snapshots = warband.snapshots.select_related("entry").order_by("entry__number")
    for snapshot in snapshots.iterator(CHUNK):
        parent = last
        if snapshot.parent_id != (last.pk if last else None):
            parent = warband.snapshots.filter(pk=snapshot.parent_id or 0).first()
        if problem := _snapshot_problem(snapshot, parent):
            yield f"entry {snapshot.entry.number} {problem}"
        last = snapshot
    if last is None or warband.snapshot_id != last.pk:
        yield "its row does not point to its latest snapshot."
        return
    yield from _row_problems(warband, last)
    for number in _wrongly_flagged(warband).values_list("entry__number", flat=True):
        yield f"entry {number} is marked wrongly as in force or out of it."


def _snapshot_problem(snapshot: Snapshot, parent: Snapshot | None) -> str:
    if snapshot.format > SNAPSHOT_FORMAT:
        return NEWER
    try:
        sealed = snapshot.seal == ledger.seal(snapshot, parent.seal if parent else "")
    except ValueError:
        return "has lost some of its fallen."
    try:
        roster, _, _ = snapshot.roster, snapshot.changes, snapshot.entry.steps
    except ValueError:
        # A seal that holds shows that the text is as some release wrote it.
        return NEWER if sealed else "cannot be read."
    if not sealed:
        return "or its snapshot was altered after it was recorded."
    if (snapshot.gold, snapshot.shards) != (roster.gold, roster.shards):
        return "has totals that differ from its roster."
    return ""


def _row_problems(warband: Warband, latest: Snapshot) -> Iterator[str]:
    try:
        expected = ledger.summary(latest) | {"uid": latest.roster.id}
    except ValueError:
        return
    for field, value in expected.items():
        if (held := getattr(warband, field)) != value:
            yield f"its row has {_ROW_WORDS.get(field, field)} {held}, but its ledger has {value}."


def _wrongly_flagged(warband: Warband) -> QuerySet[Snapshot]:
    """A snapshot is in force exactly when it is the latest or has a child in force."""
    live = Exists(Snapshot.objects.filter(parent=OuterRef("pk"), in_force=True))
    snapshots = warband.snapshots.order_by("entry__number")
    earlier = snapshots.exclude(pk=warband.snapshot_id or 0)
    return (
        earlier.filter(live, in_force=False)
        | earlier.filter(~live, in_force=True)
        | snapshots.filter(pk=warband.snapshot_id or 0, in_force=False)
    )


def _problems_of_battles(campaign: Campaign) -> Iterator[str]:
    in_force = Snapshot.objects.filter(
        in_force=True, entry__campaign=campaign, entry__kind__in=OF_A_BATTLE
    )
    entered = set(in_force.values_list("entry__battle", "warband__uid", "entry__kind"))
    named = Prefetch("sides__warband", Warband.objects.only("uid", "name"))
    for battle in campaign.battles.prefetch_related(named).order_by("number").iterator(CHUNK):
        for problem in _battle_problems(battle, entered):
            yield f"battle {battle.number}: {problem}"


def _battle_problems(battle: Battle, entered: set[tuple[str, str, str]]) -> Iterator[str]:
    """`entered` has the battle, the warband and the kind of each snapshot in force."""
    try:
        record = battle.record
    except ValueError:
        yield "its record cannot be read."
        return
    if (record.id, record.chapter) != (battle.uid, battle.chapter):
        yield "its row and its record disagree."
    sides = {side.warband.uid: side for side in battle.sides.all()}
    begun = battle.state in (Battle.State.PLAYING, Battle.State.ENDED)
    for force in record.forces:
        if force.guest:
            continue
        side = sides.pop(force.warband, None)
        if side is None or (side.team, side.result) != (force.team, force.result):
            yield f"the side of {force.name} disagrees with the record."
        if ((battle.uid, force.warband, Entry.Kind.BATTLE) in entered) != begun:
            yield f"it is {battle.get_state_display().lower()}, unlike the ledger of {force.name}."
        followed = (battle.uid, force.warband, Entry.Kind.AFTERMATH) in entered
        if followed and battle.state != Battle.State.ENDED:
            yield f"it has not ended, but {force.name} has an aftermath for it."
    for side in sides.values():
        yield f"{side.warband.name} has a side but is not in the record."
