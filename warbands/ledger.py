"""The only writer of roster state. Callers hold the campaign's lock."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from hashlib import sha256
from typing import Any

from django.db import connection
from django.db.models import OuterRef

from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry, last_number
from campaigns.rulesets import load_rules
from campaigns.signals import entry_recorded
from rules.changes.base import Change, apply_all
from rules.core.questions import Step
from rules.core.refusal import Refusal
from rules.core.roster import Fallen, Roster
from rules.running.quantities import rating
from warbands.arms import grant_arms
from warbands.graves import bury
from warbands.models.packing import Packer
from warbands.models.warband import Snapshot, Warband

# What a warband is before its first change, `Founded`, replaces it.
UNFOUNDED = Roster(id="", name="-", type_name="-")
BATCH = 200


def record(
    campaign: Campaign,
    changes: Mapping[str, Iterable[Change]],
    *,
    actor: User | None,
    steps: Iterable[Step] = (),
    parents: Mapping[str, Snapshot] | None = None,
    at_hand: Iterable[Warband] = (),
    **fields: Any,
) -> Entry:
    """Appends one entry, with a snapshot of each warband in `changes`, by id.

    `fields` are the entry's: `kind` and `title` at least. An unknown id founds a warband. The
    changes apply to a warband's latest snapshot unless `parents` names another of its snapshots,
    which takes everything not leading to that one out of force. Warbands `at_hand` were read
    under this lock, so they are not read again, and they are moved on to their new snapshots.
    """
    writer = Writer(campaign, at_hand)
    entry = writer.record(changes, actor=actor, steps=steps, parents=parents, **fields)
    writer.save()
    return entry


class Writer:
    """Makes entries one after another, and then saves them together.

    Unless it founds a warband it writes nothing before `save`. So a long run of entries can be
    made before the lock is taken, and saved if the campaign has had no news since.
    """

    def __init__(self, campaign: Campaign, at_hand: Iterable[Warband] = ()) -> None:
        self.campaign = campaign
        self.number = last_number(campaign)
        self.at_hand = {warband.uid: warband for warband in at_hand}
        self.warbands: dict[str, Warband] = {}
        self.packers: dict[str, Packer] = {}
        self.entries: list[Entry] = []
        self.snapshots: list[Snapshot] = []
        # By warband, the older snapshot that its first new one follows.
        self.branches: dict[Warband, Snapshot] = {}
        self.founded = False
        self.news: list[tuple[Entry, dict[str, tuple[Change, ...]]]] = []

    def record(
        self,
        changes: Mapping[str, Iterable[Change]],
        *,
        actor: User | None,
        steps: Iterable[Step] = (),
        parents: Mapping[str, Snapshot] | None = None,
        **fields: Any,
    ) -> Entry:
        """Only a warband's first entry can be given a parent."""
        campaign = self.campaign
        self.number += 1
        defaults = {
            "chapter": campaign.chapter,
            "rule_set": campaign.rule_set,
            "actor_id": actor.pk if actor else None,
            "actor_name": str(actor),
            "steps_json": Entry.steps.dump(tuple(steps)),
        }
        entry = Entry(campaign=campaign, number=self.number, **(defaults | fields))
        self.entries.append(entry)
        self._read([uid for uid in changes if uid not in self.warbands])
        made = {uid: tuple(its_changes) for uid, its_changes in changes.items()}
        for uid, its_changes in made.items():
            warband = self.warbands[uid]
            if (parent := (parents or {}).get(uid)) and parent != warband.snapshot:
                warband.snapshot = self.branches[warband] = parent
            self._append(warband, entry, its_changes)
        if parents is None:
            self.news.append((entry, made))
        return entry

    def save(self) -> None:
        for warband, parent in self.branches.items():
            _put_in_force(warband, parent)
        rows = {uid: summary(warband.head) for uid, warband in self.warbands.items()}
        for uid, warband in self.warbands.items():
            warband.head.pack_away(self.packers[uid])
            self.packers[uid].save()
        Entry.objects.bulk_create(self.entries, BATCH)
        Snapshot.objects.bulk_create(self.snapshots, BATCH)
        if len(self.snapshots) > len(self.warbands):
            self._link_snapshots()
        for uid, warband in self.warbands.items():
            _update_row(warband, roster_base=self.packers[uid].digest, **rows[uid])
        if self.founded:
            grant_arms(self.campaign.warbands.all())
        for entry, changes in self.news:
            entry_recorded.send(Entry, entry=entry, changes=changes)

    def _link_snapshots(self) -> None:
        """One whose parent was saved with it follows its warband's previous snapshot."""
        earlier = Snapshot.objects.filter(warband=OuterRef("warband"), pk__lt=OuterRef("pk"))
        Snapshot.objects.filter(
            warband__in=self.warbands.values(), pk__gte=self.snapshots[0].pk, parent=None
        ).update(parent=earlier.order_by("-pk").values("pk")[:1])

    def _read(self, uids: list[str]) -> None:
        if unread := [uid for uid in uids if uid not in self.at_hand]:
            known = self.campaign.warbands.filter(uid__in=unread).select_related("snapshot")
            self.at_hand |= {warband.uid: warband for warband in known}
        for uid in uids:
            if uid not in self.at_hand:
                self.at_hand[uid] = Warband.objects.create(campaign=self.campaign, uid=uid)
                self.founded = True
            warband = self.warbands[uid] = self.at_hand[uid]
            self.packers[uid] = Packer(warband.pk, warband.roster_base)

    def _append(self, warband: Warband, entry: Entry, changes: tuple[Change, ...]) -> None:
        parent = warband.head if warband.snapshot else None
        roster = apply_all(parent.roster if parent else UNFOUNDED, changes)
        snapshot = Snapshot(
            entry=entry,
            warband=warband,
            parent_id=parent.pk if parent else None,
            changes_json=Snapshot.changes.dump(changes),
            roster_json=Snapshot.living.dump(roster.but(fallen=())),
            graves=_bury(warband, roster.fallen, parent),
            gold=roster.gold,
            shards=roster.shards,
        )
        try:
            # Changes copy without validating, and what cannot be read back must not be saved.
            read_back = snapshot.roster
        except ValueError as error:
            raise Refusal(
                f"That would take a figure or name of {roster.name} past its limit."
            ) from error
        snapshot.rating = rating(read_back, load_rules(entry.rule_set))
        snapshot.seal = seal(snapshot, parent.seal if parent else "")
        self.snapshots.append(snapshot)
        warband.snapshot = snapshot
        if parent and parent.pk is None:
            parent.pack_away(self.packers[warband.uid])


def _bury(warband: Warband, fallen: tuple[Fallen, ...], parent: Snapshot | None) -> str:
    """Adds any of them who are new to the warband's graves, and gives the numbers of them all."""
    earlier = parent.roster.fallen if parent else ()
    if parent and fallen == earlier:
        return parent.graves
    kept = parent.fallen_lines() if parent and fallen[: len(earlier)] == earlier else ()
    added = (warrior.model_dump_json(exclude_defaults=True) for warrior in fallen[len(kept) :])
    warband.graves, numbers = bury(warband.graves, [*kept, *added])
    return numbers


def _update_row(warband: Warband, **row: Any) -> None:
    """The instance follows, and reads its new snapshot afresh if that is asked for."""
    row |= {"snapshot_id": warband.head.pk, "graves": warband.graves}
    # Every deal runs this, and the ORM would take longer to write it than the database to do it.
    columns = ", ".join(f'"{column}" = %s' for column in row)
    with connection.cursor() as cursor:
        cursor.execute(
            f"UPDATE warbands_warband SET {columns} WHERE id = %s", [*row.values(), warband.pk]
        )
    for field, value in row.items():
        setattr(warband, field, value)


def summary(snapshot: Snapshot) -> dict[str, Any]:
    """The `Warband` row that goes with its latest snapshot."""
    roster = snapshot.roster
    copied = ("name", "type_name", "phase", "battle", "battles", "gold", "shards", "points")
    return {
        **{field: getattr(roster, field) for field in copied},
        "rating": snapshot.rating,
        "captives": sum(warrior.captor is not None for _, warrior in roster.warriors()),
    }


def seal(snapshot: Snapshot, parent_seal: str) -> str:
    """Holds nothing that differs between sites, so it survives an export and import."""
    entry = snapshot.entry
    opening = [
        parent_seal,
        [entry.number, entry.kind, entry.title, entry.reason, entry.waived],
        [entry.chapter, entry.battle, entry.steps_json],
        [entry.actor_name, int(entry.created.timestamp())],
        [snapshot.changes_json, snapshot.roster_json],
    ]
    # It is the digest of one JSON list, in which the fallen follow the roster.
    hashed = sha256(json.dumps(opening).removesuffix("]]").encode())
    hashed.update(_listed(snapshot.fallen_lines()))
    hashed.update(f"], {json.dumps([snapshot.gold, snapshot.shards, snapshot.rating])}]".encode())
    return hashed.hexdigest()


@lru_cache(maxsize=4)
def _listed(fallen: tuple[str, ...]) -> bytes:
    """Kept, since they only grow in number and one snapshot after another has the same."""
    return f", {json.dumps(fallen)[1:-1]}".encode() if fallen else b""


def lineage(parents: Mapping[int, int | None], latest: int | None) -> list[int]:
    """The ids of a snapshot and its ancestors, given each snapshot's parent."""
    line: list[int] = []
    while latest is not None and len(line) <= len(parents):
        line.append(latest)
        latest = parents.get(latest)
    return line


def _put_in_force(warband: Warband, latest: Snapshot) -> None:
    rows = list(warband.snapshots.values_list("pk", "parent_id", "in_force"))
    in_force = set(lineage({pk: parent for pk, parent, _ in rows}, latest.pk))
    for now in (True, False):
        flipped = [pk for pk, _, was in rows if was != now and (pk in in_force) == now]
        Snapshot.objects.filter(pk__in=flipped).update(in_force=now)
