"""What hirelings claim of a warband and its captives, and whom their rules pass over."""

import pytest

from rules.aftermath.captives import SettleCaptive
from rules.core.refusal import BrokenLimit
from rules.market.dismissing import Dismiss
from rules.market.hiring import TakeOnHireling, lost_hirelings
from rules.market.searching import SeekCharacter
from rules.market.upkeep import SettleUpkeep
from rules.scenarios.forces import force_of
from tests.rules.hirelings.employing import against, conditions, cult, fought, noting, with_a
from tests.rules.market.setups import before, company, employing, kit, knows
from tests.scripting import built_in, force, group, play, skaven, warband


def promised():
    roster, him = with_a("gravesman", roster=company(group("hans", gear=["sword"]), gold=14))
    return fought(before(roster), 11, 4, "It will be paid", out=["hans"]), him


def test_a_gravesman_who_was_promised_his_upkeep_is_not_let_go_without_it():
    roster, him = promised()

    for action in (SettleUpkeep(warrior=him, how="let_go"), Dismiss(warrior=him)):
        with pytest.raises(BrokenLimit, match="must first be paid 15 gc"):
            play(action, roster)


def test_once_paid_he_can_be_dismissed():
    roster, him = promised()

    roster = play(SettleUpkeep(warrior=him), roster.but(gold=20)).roster
    roster = play(Dismiss(warrior=him), roster).roster

    assert (roster.gold, roster.has(him), kit(roster)) == (5, False, ["Sword"])


def test_belandysh_lost_by_one_warband_is_lost_to_all():
    roster, him = with_a("belandysh", roster=cult())
    lost = lost_hirelings([fought(roster, 45, out=[him], facts=noting(sword_taken=him))])
    search = SeekCharacter(hireling="belandysh", heroes=["magister"])
    met = cult(tallies={"met": {"belandysh": 1}})

    for action, rival in ((search, cult()), (TakeOnHireling(hireling="belandysh"), met)):
        with pytest.raises(BrokenLimit, match="gone from the campaign"):
            play(action, rival, lost=lost)
    assert lost_hirelings([play(Dismiss(warrior=him), roster).roster]) == set()


@pytest.mark.parametrize("gold", [0, 20])
def test_the_fooles_captives_are_neither_ransomed_nor_freed(gold):
    owner = against("slaver", felled_by_the_slaver="hans").but(gold=50)
    captor = fought(with_a("foole")[0], "Nobody").but(id="theirs")
    deal = SettleCaptive(
        owner="ours", captor="theirs", warrior="hans", fate="ransom", gold=gold, name="Hans"
    )

    with pytest.raises(BrokenLimit, match="The Foole's claim"):
        play(deal, captor, others=(owner,))


@pytest.mark.parametrize(
    ("slug", "fact", "victim", "captured"),
    [
        ("bounty-hunter", "taken-for-a-bounty", "henchman", False),
        ("ogre-slave-master", "taken-in-chains", "henchman", False),
        ("slaver", "felled-by-the-slaver", "henchman", True),
        ("slaver", "felled-by-the-slaver", "hired sword", False),
    ],
)
def test_one_who_cannot_be_captured_still_rolls_for_injuries(slug, fact, victim, captured):
    roster, scout = with_a("halfling-scout", roster=company(group("lad", "warrior"), gold=0))
    fallen = "lad-1" if victim == "henchman" else scout
    theirs = force_of(employing(skaven(), slug), built_in(), 1).but(result="won")
    forces = [force(roster, 0, result="lost"), theirs]
    script = [] if captured else [1]

    roster = fought(roster, *script, out=[fallen], facts=noting(**{fact: fallen}), forces=forces)

    assert roster.has(fallen) == captured


@pytest.mark.parametrize(("unit", "xp"), [("warhound", 0), ("flagellant", 1)])
def test_an_animal_earns_no_couragio(unit, xp):
    of = "witch-hunters"
    lines = group("captain", "witch-hunter-captain", of=of), group("brave", unit, of=of)
    roster = employing(warband(*lines, of=of), "william-schakestange", "His own two feet")
    forces = [force(roster, 0, result="lost"), force(skaven(), 1, rating=300, result="won")]

    roster = fought(roster, forces=forces, facts=noting(couragio="brave-1"))

    assert roster.group("brave").xp == xp


@pytest.mark.parametrize(
    ("slug", "script"), [("luthor-the-dark-wizard", []), ("luthor-the-master-archer", [])]
)
def test_in_every_guise_luthor_keeps_his_eyes_and_mislays_a_shard(slug, script):
    roster, luthor = with_a(slug, *script, shards=2)

    roster = fought(roster, 31, 1, out=[luthor])

    assert (conditions(roster, luthor), roster.shards) == ([], 1)


@pytest.mark.parametrize(("falls", "honed"), [(False, ["Honed blades"]), (True, [])])
def test_a_swordsmith_hones_blades_unless_he_fell(falls, honed):
    roster, smith = with_a("swordsmith")
    roster = roster.with_group(roster.group(smith).but(skills=tuple(knows("swordsmith-honing"))))

    roster = fought(roster, 6, out=[smith]) if falls else fought(roster)

    assert [condition.name for condition in roster.conditions] == honed
