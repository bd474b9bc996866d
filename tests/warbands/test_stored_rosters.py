"""A roster is read and written group by group, and packed against an earlier one."""

import json

import pytest
from django.db.models import Sum
from django.db.models.functions import Length
from pydantic import ValidationError

from battles.verification import problems
from rules.adjustments.holdings import AdjustTreasury
from rules.core.roster import Roster
from rules.core.values import derive_id
from rules.warband.naming import Rename
from tests.battles.club import Club
from tests.scripting import group, item, warband
from warbands.models import packing
from warbands.models.warband import Snapshot

AWKWARD = ['{"id":"x"', ',"groups":[{', "}],", 'Ü\\"', "\n"]


def rosters():
    plain = warband(group("hans", gear=["axe"]), group("lads", "warrior", size=2))
    yield from (plain, plain.but(groups=()), plain.but(stash=(item("axe"),), notes="Ours"))
    for text in AWKWARD:
        yield plain.but(name=text, notes=text)
        yield plain.with_group(plain.groups[0].but(name=text, notes=text))


def test_the_text_is_that_of_the_roster_dumped_whole():
    for roster in rosters():
        text = roster.model_dump_json(exclude_defaults=True)

        assert Snapshot.living.dump(roster) == text
        assert Snapshot.living.parse(text) == roster
        assert Snapshot.living.dump(Snapshot.living.parse(text)) == text


def test_only_a_group_that_changed_is_read_again():
    roster = warband(group("hans"), group("fritz"), id="reread")
    before = Snapshot.living.parse(Snapshot.living.dump(roster))
    changed = before.with_group(before.groups[1].but(xp=30))

    after = Snapshot.living.parse(Snapshot.living.dump(changed))

    assert after == changed and after.groups[0] is before.groups[0]


def test_text_that_is_spaced_otherwise_is_still_read():
    roster = warband(group("hans"), group("fritz"))
    spaced = Snapshot.living.dump(roster).replace('},{"id":"fritz"', '} , {"id":"fritz"')

    assert Snapshot.living.parse(spaced) == roster
    assert Snapshot.living.parse(json.dumps(roster.stored())) == roster


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"role":"hero"', '"role":"king"'),
        ('},{"id":"fritz"', '},,{"id":"fritz"'),
        ('},{"id":"fritz"', '}{"id":"fritz"'),
        ('"base":', '"base":' + "[" * 5000),
        ('"groups":', '"gold":"x","groups":'),
    ],
    ids=["value", "two commas", "no comma", "nesting", "opening"],
)
def test_a_fault_is_reported_as_in_the_whole_roster(old, new):
    text = Snapshot.living.dump(warband(group("hans"), group("fritz"))).replace(old, new, 1)

    with pytest.raises(ValidationError) as whole:
        Roster.model_validate_json(text)
    with pytest.raises(ValidationError) as by_groups:
        Snapshot.living.parse(text)

    assert str(by_groups.value) == str(whole.value)


def noise(seed):
    return "".join(derive_id(seed, number) for number in range(300))


@pytest.fixture
def club(db):
    club = Club()
    club.do(Rename(name="Ours", notes=noise(1)))
    for _ in range(10):
        club.do(AdjustTreasury(gold=1))
    club.do(Rename(name="Ours", notes=noise(2)))
    packing._packed_base.cache_clear()
    return club


def test_what_an_entry_leaves_as_it_was_is_not_stored_again(club):
    snapshots = club.ours.snapshots.order_by("pk")

    # Each of the notes is 1,800 bytes that cannot be compressed.
    assert snapshots.aggregate(size=Sum(Length("roster_json")))["size"] < 2 * 1800
    assert club.ours.roster_bases.count() == 3
    assert [row.roster.notes for row in snapshots] == ["", *[noise(1)] * 11, noise(2)]
    assert problems() == []


@pytest.mark.parametrize("damage", ["delete", "edit"])
def test_verify_names_the_entries_that_rest_on_a_damaged_base(club, damage):
    bases = club.ours.roster_bases
    second = bases.filter(pk=bases.order_by("pk")[1].pk)

    second.delete() if damage == "delete" else second.update(packed=b"x")

    assert len(problems()) == 11
    assert all("Ours: entry" in problem and "cannot be read" in problem for problem in problems())
