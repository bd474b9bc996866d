"""What the table needs to know of each battle."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.running.battle import Battle, Force


@dataclass(frozen=True)
class Outing:
    """One warband in one battle."""

    result: str
    scenario: str = ""
    chapter: int = 0
    sides: int = 2
    # 0 where it is not known.
    place: int = 0
    shared_win: bool = False
    # The warbands that it beat.
    beat: tuple[str, ...] = ()
    # The rank of each enemy that it put out of action, and of each of its own who was.
    kills: tuple[str, ...] = ()
    casualties: tuple[str, ...] = ()
    # The enemy leaders that it felled, and those of them who have not fought since.
    leaders_felled: tuple[str, ...] = ()
    last_stands: tuple[str, ...] = ()


def outings(battles: Sequence[Battle]) -> dict[str, list[Outing]]:
    """Each warband's outings, from the records of ended battles, oldest first."""
    last = {
        f.id: battle.id for battle in battles for force in battle.forces for f in force.fighters
    }
    by_warband: dict[str, list[Outing]] = {}
    for battle in battles:
        for force in battle.forces:
            by_warband.setdefault(force.warband, []).append(_outing(battle, force, last))
    return by_warband


def _outing(battle: Battle, force: Force, last_battles: dict[str, str]) -> Outing:
    enemies, won = battle.enemies(force.warband), force.result == "won"
    out = {casualty.warrior: casualty.by_warband for casualty in battle.casualties}
    felled = [f for enemy in enemies for f in enemy.fighters if out.get(f.id) == force.warband]
    leaders = [f.id for f in felled if any(f.id == enemy.leader for enemy in enemies)]
    return Outing(
        result=force.result,
        scenario=battle.scenario,
        chapter=battle.chapter,
        sides=len(battle.teams),
        place=place_of(battle, force),
        shared_win=won and sum(other.result == "won" for other in battle.forces) > 1,
        beat=tuple(enemy.warband for enemy in enemies if won and enemy.result == "lost"),
        kills=tuple(fighter.role for fighter in felled),
        casualties=tuple(fighter.role for fighter in force.fighters if fighter.id in out),
        leaders_felled=tuple(leaders),
        last_stands=tuple(leader for leader in leaders if last_battles[leader] == battle.id),
    )


def place_of(battle: Battle, force: Force) -> int:
    """Winners are first, and a lone losing side is second. Other places are as reported."""
    if force.result != "lost":
        return int(force.result == "won")
    losers = {other.team for other in battle.forces if other.result == "lost"}
    return force.place or (2 if len(losers) == 1 else 0)
