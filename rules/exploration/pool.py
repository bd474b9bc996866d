"""Who gives exploration dice, the roll, and which of the dice are kept."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations_with_replacement

from rules.core.questions import Option
from rules.core.roster import Group
from rules.core.words import counted
from rules.exploration.dice import haul_of
from rules.perks.exploration import ExplorationDice
from rules.running.measuring import multiplied
from rules.running.sequence import RuleSequence
from rules.running.subject import Found

MOST_KEPT = 6
# Far above what the printed rules can reach: it keeps a house rule from making a form unusable.
MOST_ROLLED = 24

Faces = tuple[int, ...]


@dataclass
class Pool:
    """Dice rolled together. A hero who discards among his own has a pool to himself."""

    key: str
    about: str = ""
    count: int = 0
    discard: int = 0
    # Of its dice, those that the player sets once the others are rolled.
    chosen: int = 0
    # And those that are not rolled, but copy one that is.
    copied: int = 0
    sources: list[str] = field(default_factory=list)
    faces: Faces = ()

    def add(self, source: str, dice: int, discard: int = 0) -> None:
        self.count = min(self.count + dice, MOST_ROLLED)
        self.discard += discard
        self.sources.append(f"{source}: {dice}" + (f", then discard {discard}" if discard else ""))

    @property
    def help(self) -> str:
        return "; ".join(self.sources) + "."


def explorers(sequence: RuleSequence) -> list[Group]:
    """The heroes who fought and were not put out of action."""
    battle = sequence.battle
    heroes = (hero for hero in sequence.roster.heroes if hero.members[0].captor is None)
    return [hero for hero in heroes if battle is None or battle.standing(hero.id)]


def source_name(sequence: RuleSequence, name: str, warrior_id: str) -> str:
    return f"{name} ({sequence.roster.find(warrior_id)[1].name})" if warrior_id else name


def _extra_dice(sequence: RuleSequence) -> list[Found[ExplorationDice]]:
    """The rules that add or discard dice, each with its number worked out."""
    extras = []
    for held in sequence.subject().perks_in_warband(ExplorationDice):
        perk = held.perk
        dice = max(0, multiplied(perk.dice, perk.per, sequence.subject(held.source.warrior_id)))
        if not perk.copies and (dice or not perk.per):
            extras.append(Found(perk.but(dice=dice), held.source))
    return extras


def _copies(sequence: RuleSequence, hero: Group) -> bool:
    return any(held.perk.copies for held in sequence.subject(hero.id).perks(ExplorationDice))


def gather(sequence: RuleSequence) -> list[Pool]:
    """The warband's pool, then any heroes' own. Empty if it would keep no dice."""
    heroes = {hero.id: hero for hero in explorers(sequence)}
    perks = _extra_dice(sequence)
    own: dict[str, Pool] = {}
    for held in perks:
        if held.perk.own and (hero := heroes.get(held.source.warrior_id)):
            if hero.id not in own:
                own[hero.id] = Pool(f"exploration/dice/{hero.id}", hero.name)
                own[hero.id].add(hero.name, 1)
            own[hero.id].add(held.name, held.perk.dice, held.perk.discard)
    shared = Pool("exploration/dice")
    giving = [h for h in heroes.values() if not sequence.subject(h.id).why_barred("exploring")]
    if names := [hero.name for hero in giving if hero.id not in own]:
        shared.add(f"Heroes ({', '.join(names)})", len(names))
        copiers = [hero for hero in giving if hero.id not in own and _copies(sequence, hero)]
        shared.copied = min(len(copiers), len(giving) - 1)
    won = sequence.battle and sequence.battle.force(sequence.roster.id).result == "won"
    if won and not sequence.subject().why_barred("winners_die"):
        shared.add("Winning", 1)
    for held in perks:
        if not (held.perk.own and held.source.warrior_id):
            source = source_name(sequence, held.name, held.source.warrior_id)
            shared.add(source, held.perk.dice, held.perk.discard)
            if held.perk.chosen:
                shared.chosen = min(shared.chosen + held.perk.dice, shared.count - shared.copied)
    pools = [shared, *own.values()]
    return pools if _kept(pools) else []


def _kept(pools: list[Pool]) -> int:
    shared, *own = pools
    total = shared.count + sum(max(0, pool.count - pool.discard) for pool in own)
    return max(0, min(MOST_KEPT, total - shared.discard))


def roll_and_keep(sequence: RuleSequence, pools: list[Pool]) -> Faces:
    """One question settles every discard, and each answer says what its dice would give."""

    def roll(pool: Pool) -> None:
        rolled = pool.count - pool.chosen - pool.copied
        prompt = f"Exploration: {counted(rolled, 'die', 'dice')}"
        pool.faces = sequence.pool(
            pool.key, rolled, prompt, about=pool.about, help=pool.help, flexible=True
        )
        pool.count = len(pool.faces) + pool.chosen + pool.copied
        for number in range(pool.chosen):
            faces = [Option(str(face), str(face)) for face in range(1, 7)]
            key = f"{pool.key}/chosen/{number}"
            pool.faces += (int(sequence.choose(key, "What does the extra die show?", faces)),)

    sequence.each(pools, roll)
    shared, *own = pools
    shown = sorted({face for pool in pools for face in pool.faces})
    for number in range(shared.copied if shown else 0):
        faces = [Option(str(face), str(face)) for face in shown]
        key = f"{shared.key}/copied/{number}"
        shared.faces += (int(sequence.choose(key, "Which die is copied?", faces)),)
    hands, kept = {shared.faces}, _kept(pools)
    for pool in own:
        his = _selections(pool.faces, min(kept, max(0, pool.count - pool.discard)))
        # Only the dice that could be kept matter, which holds the number of hands down.
        hands = {h for hand in hands for mine in his for h in _at_most(hand + mine, kept)}
    hauls = {faces: haul_of(sequence, faces) for h in hands for faces in _at_most(h, kept)}
    options = {
        "".join(map(str, faces)): hauls[faces]
        for faces in sorted(hauls, key=lambda faces: (sum(faces), faces), reverse=True)
    }
    chosen = sequence.choose(
        "exploration/keep",
        "Which dice do you keep?",
        [Option(value, pool.dice, pool.gives) for value, pool in options.items()],
    )
    return options[chosen].faces


def _at_most(faces: Faces, count: int) -> list[Faces]:
    return _selections(faces, min(count, len(faces)))


def _selections(faces: Faces, count: int) -> list[Faces]:
    """Every different way to take `count` of the dice, highest face first."""
    held = Counter(faces)
    ways = combinations_with_replacement(sorted(held, reverse=True), count)
    return [way for way in ways if Counter(way) <= held]
