"""The only writer of roster state. Callers hold the campaign's lock."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import Max

from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from campaigns.rulesets import digest, load_rules
from campaigns.signals import entry_recorded
from rules.changes.base import Change, apply_all
from rules.core.questions import Step
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.running.quantities import rating
from warbands.arms import grant_arms
from warbands.graves import bury
from warbands.models.warband import Snapshot, Warband

# What a warband is before its first change, `Founded`, replaces it.
UNFOUNDED = Roster(id="", name="-", type_name="-")


def record(
    campaign: Campaign,
    changes: Mapping[str, Iterable[Change]],
    *,
    actor: User | None,
    steps: Iterable[Step] = (),
    parents: Mapping[str, Snapshot] | None = None,
    **fields: Any,
) -> Entry:
    """Appends one entry, with a snapshot of each warband in `changes`, by id.

    `fields` are the entry's: `kind` and `title` at least. An unknown id founds a warband. The
    changes apply to a warband's latest snapshot unless `parents` names another of its snapshots,
    which takes everything not leading to that one out of force.
    """
    with Writer(campaign) as writer:
        return writer.record(changes, actor=actor, steps=steps, parents=parents, **fields)


class Writer:
    """Appends entries one after another, reading each warband once and updating its row last."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.number = campaign.entries.aggregate(last=Max("number"))["last"] or 0
        self.warbands: dict[str, Warband] = {}
        # As they were made, since a roster remembers what has been worked out from it.
        self.rosters: dict[str, Roster] = {}
        self.founded = False
        self.news: list[tuple[Entry, dict[str, tuple[Change, ...]]]] = []

    def __enter__(self) -> "Writer":
        return self

    def __exit__(self, error: object, *details: object) -> None:
        if error:
            return
        for warband in self.warbands.values():
            Warband.objects.filter(pk=warband.pk).update(
                snapshot=warband.snapshot, graves=warband.graves, **summary(warband.head)
            )
        if self.founded:
            grant_arms(self.campaign.warbands.all())
        for entry, changes in self.news:
            entry_recorded.send(Entry, entry=entry, changes=changes)

    def record(
        self,
        changes: Mapping[str, Iterable[Change]],
        *,
        actor: User | None,
        steps: Iterable[Step] = (),
        parents: Mapping[str, Snapshot] | None = None,
        **fields: Any,
    ) -> Entry:
        campaign = self.campaign
        self.number += 1
        defaults = {
            "chapter": campaign.chapter,
            "rule_set": campaign.rule_set,
            "actor_id": actor.pk if actor else None,
            "actor_name": str(actor),
            "steps_json": Entry.steps.dump(tuple(steps)),
        }
        entry = Entry.objects.create(campaign=campaign, number=self.number, **(defaults | fields))
        self._read([uid for uid in changes if uid not in self.warbands])
        made = {uid: tuple(its_changes) for uid, its_changes in changes.items()}
        for uid, its_changes in made.items():
            warband = self.warbands[uid]
            if (parent := (parents or {}).get(uid)) and parent != warband.snapshot:
                _put_in_force(warband, parent)
                warband.snapshot = parent
                self.rosters.pop(uid, None)
            self._append(warband, entry, its_changes)
        if parents is None:
            self.news.append((entry, made))
        return entry

    def _read(self, uids: list[str]) -> None:
        if uids:
            known = self.campaign.warbands.filter(uid__in=uids).select_related("snapshot")
            self.warbands |= {warband.uid: warband for warband in known}
        for uid in uids:
            if uid not in self.warbands:
                self.warbands[uid] = Warband.objects.create(campaign=self.campaign, uid=uid)
                self.founded = True

    def _append(self, warband: Warband, entry: Entry, changes: tuple[Change, ...]) -> None:
        parent = warband.head if warband.snapshot else None
        before = self.rosters.get(warband.uid) or (parent.roster if parent else UNFOUNDED)
        roster = self.rosters[warband.uid] = apply_all(before, changes)
        numbers = parent.graves if parent else ""
        if roster.fallen != before.fallen:
            fallen = (warrior.model_dump_json(exclude_defaults=True) for warrior in roster.fallen)
            warband.graves, numbers = bury(warband.graves, fallen)
        snapshot = Snapshot(
            entry=entry,
            warband=warband,
            parent_id=warband.snapshot_id,
            changes_json=Snapshot.changes.dump(changes),
            roster_json=Snapshot.living.dump(roster.but(fallen=())),
            graves=numbers,
            gold=roster.gold,
            shards=roster.shards,
            rating=rating(roster, load_rules(entry.rule_set)),
        )
        try:
            # Changes copy without validating, and what cannot be read back must not be saved.
            _ = snapshot.roster
        except ValueError as error:
            raise Refusal(
                f"That would take a figure or name of {roster.name} past its limit."
            ) from error
        snapshot.seal = seal(snapshot, parent.seal if parent else "")
        snapshot.save()
        warband.snapshot = snapshot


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
    return digest(
        [
            parent_seal,
            [entry.number, entry.kind, entry.title, entry.reason, entry.waived],
            [entry.chapter, entry.battle, entry.steps_json],
            [entry.actor_name, int(entry.created.timestamp())],
            [snapshot.changes_json, snapshot.roster_json, *snapshot.fallen_lines()],
            [snapshot.gold, snapshot.shards, snapshot.rating],
        ]
    )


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
