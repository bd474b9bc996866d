import pytest

from rules.core.catalogue import WarbandList, is_one_of
from rules.core.hirelings import Hireling
from rules.market.hiring import works_for
from tests.scripting import built_in


@pytest.mark.parametrize(
    ("his", "theirs", "works"),
    [
        ({}, {}, False),
        ({"hired_by_tags": ("good",)}, {}, True),
        ({"hired_by_anyone": True}, {}, True),
        ({"hired_by_anyone": True, "never_by_tags": ("good",)}, {}, False),
        ({"hired_by_anyone": True}, {"never_hires_tags": ("elf",)}, False),
        ({"hired_by_anyone": True}, {"hires_no_others": True}, False),
        ({"hired_by": ("band",)}, {"hires_no_others": True}, True),
        ({"hired_by": ("reikland",)}, {"hires_as": ("reikland",)}, True),
        (
            {"hired_by": ("reikland",)},
            {"hires_as": ("reikland",), "never_hires": ("scout",)},
            False,
        ),
        ({}, {"hires": ("scout",), "never_hires_tags": ("elf",)}, True),
        ({}, {"hires_tags": ("elf",)}, True),
    ],
)
def test_who_works_for_whom(his, theirs, works):
    scout = Hireling(slug="scout", name="Scout", race="elf", profile={}, **his)
    band = WarbandList(slug="band", name="Band", tags=("good",), **theirs)

    assert works_for(scout, band, built_in().amended(band)) is works


@pytest.mark.parametrize(
    ("named", "hired", "warband", "meant"),
    [
        ("halfling-scout", False, "averlanders", True),
        ("halfling-scout", True, "averlanders", False),
        ("halfling-scout", True, "reikland", True),
        ("averlanders/halfling-scout", False, "averlanders", True),
        ("averlanders/halfling-scout", True, "reikland", False),
        ("averlanders/halfling-scout", False, "reikland", False),
    ],
)
def test_a_unit_is_named_within_its_list(named, hired, warband, meant):
    assert is_one_of([named], "halfling-scout", hired, warband, built_in()) is meant
