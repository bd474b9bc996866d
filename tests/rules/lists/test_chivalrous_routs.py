import pytest

from rules.core.roster import KnownSpell, Named
from rules.perks.battles import RoutReroll
from rules.running.subject import Subject
from tests.scripting import built_in, group, warband


def skill(slug):
    return {"skills": [Named(slug=slug, name=slug)]}


def spell(slug, of):
    return {"spells": [KnownSpell(slug=slug, name=slug, list=of)]}


@pytest.mark.parametrize(
    ("of", "unit", "fields", "for_comrades", "certain"),
    [
        ("bretonnian-knights", "knight-errant", skill("virtue-of-discipline"), True, False),
        ("bretonnian-chapel-guard", "questing-knight", skill("questing-vow"), False, False),
        ("bretonnian-chapel-guard", "battle-pilgrim", {}, False, True),
        ("bretonnian-grail-companions", "grail-knight", skill("virtue-of-stoicism"), False, True),
        ("bretonnian-grail-companions", "grail-reliquae", {}, True, False),
        ("mazzalupo", "squire", spell("raise-our-insignia", "mazzalupo-commands"), True, False),
        ("sorcerous-society", "mage", spell("premonition", "lore-of-water"), True, False),
    ],
)
def test_whose_rout_test_is_rerolled(of, unit, fields, for_comrades, certain):
    roster = warband(group("him", unit, of=of, **fields), of=of)

    (found,) = Subject(roster, built_in(), roster.leader).perks(RoutReroll)

    assert (found.perk.comrades, found.perk.certain) == (for_comrades, certain)
