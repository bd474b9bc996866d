"""Counts what a rule's measure names."""

from collections.abc import Collection

from rules.core.catalogue import Item, Skill, is_one_of, tags_of, types_of
from rules.core.counters import CounterRule
from rules.core.measures import Measure, Measures
from rules.core.roster import Gear, Roster, Victim, Warrior, count_in
from rules.core.ruleset import Rules
from rules.core.traits import all_hold
from rules.core.values import STATS
from rules.running.battle import Casualty, Force
from rules.running.gear import holdings, listed_price
from rules.running.profile import rolled_on, score
from rules.running.subject import Subject


def measured(measures: Measures, subject: Subject) -> int:
    """Their sum."""
    return sum(_one(measure, subject) for measure in measures)


def multiplied(amount: int, measures: Measures, subject: Subject) -> int:
    return amount * measured(measures, subject) if measures else amount


def _one(measure: Measure, subject: Subject) -> int:
    if not all_hold(measure.when, subject):
        return 0
    count = _count(measure, subject) // measure.every
    return measure.times * (count if measure.most is None else min(count, measure.most))


def _count(measure: Measure, subject: Subject) -> int:
    roster = subject.roster
    warrior_id = {"his": subject.warrior_id, "leader": roster.leader}.get(measure.whose, "")
    if not roster.has(warrior_id):
        warrior_id = ""
    match measure.what:
        case "one":
            return 1
        case "fought":
            return int(subject.battle is not None)
        case "roll":
            return subject.rolled
        case "gold" | "shards" | "battles":
            return int(getattr(roster, measure.what))
        case "item_price":
            gear = next((g for _, g in holdings(roster) if g.id == subject.gear_id), None)
            return listed_price(gear, subject.rules) if gear else 0
        case "rare_goods":
            return len({(g.item, g.material) for g in rare_in_stash(roster, subject.rules)})
        case "stored_rare_goods":
            return sum(roster.tally("stored", g.id) for g in rare_in_stash(roster, subject.rules))
        case "marked_worth":
            enemies = subject.battle.enemies(roster.id) if subject.battle else []
            return sum(e.marked_worth.get(measure.mark, 0) for e in enemies if e.result == "lost")
        case "searches":
            made = roster.tallies.get("searched", {})
            return made.get(warrior_id, 0) if warrior_id else sum(made.values())
        case "warriors":
            return len(_warriors(measure, subject))
        case "fallen" | "deaths":
            return _fallen(measure, subject)
        case "counter":
            return _counter(measure, subject, warrior_id)
        case "items":
            return _items(measure, subject, warrior_id)
        case "scored" | "slain" | "creatures" | "warbands":
            return _of_scenario(measure, subject, warrior_id)
        case "kills" | "casualties" | "fact" | "rating_gap":
            return _of_battle(measure, subject, warrior_id)
    if measure.whose == "victim":
        return _of_victim(measure, subject.victim) if subject.victim else 0
    warrior_id = warrior_id or roster.leader
    return _of_warrior(measure, subject.of(warrior_id)) if warrior_id else 0


def _of_warrior(measure: Measure, subject: Subject) -> int:
    group = subject.group
    match measure.what:
        case "experience":
            return group.xp
        case "spells":
            return len(group.spells)
        case "skills":
            known = (subject.rules.find(Skill, skill.slug) for skill in group.skills)
            return sum(measure.skill_list in skill.lists for skill in known if skill)
        case "spell_ease":
            return sum(known.easier_by for known in group.spells if known.slug == measure.spell)
        case "rolled_characteristics":
            return sum(rolled_on(subject, stat) is not None for stat in STATS)
    return score(subject, measure.stat)


def _of_victim(measure: Measure, victim: Victim) -> int:
    if measure.what == "experience":
        return victim.xp
    value = victim.profile.get(measure.stat) if measure.what == "characteristic" else 0
    return value if isinstance(value, int) else 0


def _of_sort(measure: Measure, role: str, unit: str, warband: str, rules: Rules) -> bool:
    hired = role in ("hired_sword", "persona")
    return (not measure.roles or role in measure.roles) and (
        not measure.units or is_one_of(measure.units, unit, hired, warband, rules)
    )


def _warriors(measure: Measure, subject: Subject) -> list[Warrior]:
    return [
        warrior
        for group, warrior in subject.roster.warriors()
        if _of_sort(measure, group.role, group.unit, subject.roster.type, subject.rules)
        and all_hold(measure.who, subject.of(warrior.id))
    ]


def _fallen(measure: Measure, subject: Subject) -> int:
    roster = subject.roster
    return sum(
        _of_sort(measure, fallen.role, fallen.unit, roster.type, subject.rules)
        for fallen in roster.fallen
        if measure.what == "fallen" or (fallen.fate == "dead" and fallen.battles == roster.battles)
    )


def _counter(measure: Measure, subject: Subject, warrior_id: str) -> int:
    """A warband's count of a counter that warriors keep is the sum of theirs."""
    rule, roster = subject.rules.find(CounterRule, measure.counter), subject.roster
    if rule is None or rule.kept_by == "warband":
        return count_in(roster.counters, measure.counter)
    keepers = [roster.find(warrior_id)[1]] if warrior_id else _warriors(measure, subject)
    return sum(count_in(warrior.counters, measure.counter) for warrior in keepers)


def _items(measure: Measure, subject: Subject, warrior_id: str) -> int:
    roster, slugs = subject.roster, set(measure.items)
    if measure.categories:
        items = (subject.rules.find(Item, gear.item) for _, gear in holdings(roster))
        slugs.update(item.slug for item in items if item and item.category in measure.categories)
    if warrior_id:
        return sum(gear.item in slugs for gear in roster.find(warrior_id)[0].gear)
    return held(roster, slugs)


def held(roster: Roster, items: Collection[str]) -> int:
    """How many of these the warband has, stashed or carried."""
    carried = (gear for group, _ in roster.warriors() for gear in group.gear)
    return sum(gear.item in items for gear in (*roster.stash, *carried))


def rare_in_stash(roster: Roster, rules: Rules) -> list[Gear]:
    def is_rare(slug: str) -> bool:
        item = rules.find(Item, slug)
        return bool(item and item.rarity)

    known = (gear for gear in roster.stash if rules.find(Item, gear.item))
    return [gear for gear in known if is_rare(gear.item) or is_rare(gear.material)]


def _of_scenario(measure: Measure, subject: Subject, warrior_id: str) -> int:
    battle = subject.battle
    if battle is None:
        return 0
    if measure.what == "warbands":
        return len(battle.forces)
    creatures = {model.id for model in battle.creatures if model.creature == measure.creature}
    if measure.what == "creatures":
        return sum(battle.standing(uid) for uid in creatures)
    own = battle.force(subject.roster.id)
    forces = {
        "own": [own],
        "side": battle.teams[own.team],
        "enemies": battle.enemies(own.warband),
        "anyone": list(battle.forces),
    }[measure.by]
    owners = {model.id: force.warband for force in battle.forces for model in force.models}
    # Each as the warband and the warrior who did it, and how often.
    if measure.what == "slain":
        acts = [
            (c.by_warband, c.by_warrior, 1) for c in battle.casualties if c.warrior in creatures
        ]
    else:
        slug = measure.objective
        acts = [(s.warband, s.warrior, s.count) for s in battle.scores if s.objective == slug]
        acts += [
            (owners.get(f.warrior, ""), f.warrior, f.count) for f in battle.facts if f.name == slug
        ]
    if measure.by == "own" and warrior_id:
        return sum(count for _, warrior, count in acts if warrior == warrior_id)
    warbands = {force.warband for force in forces}
    return sum(count for warband, _, count in acts if warband in warbands)


def _of_foe(measure: Measure, force: Force | None, model: str, rules: Rules) -> bool:
    """A scenario's creature has no force, and so meets none of these limits."""
    if force is None:
        return not (measure.leaders or measure.enemy_lists or measure.enemy_tags)
    if measure.leaders and model != force.leader:
        return False
    if measure.enemy_lists and set(measure.enemy_lists).isdisjoint(types_of(force.type, rules)):
        return False
    return not measure.enemy_tags or not set(measure.enemy_tags).isdisjoint(
        (*force.marks, *tags_of(force.type, rules))
    )


def _of_battle(measure: Measure, subject: Subject, warrior_id: str) -> int:
    """In the market, only what the aftermath tallied of the living is known."""
    battle, roster = subject.battle, subject.roster
    if battle is None:
        if measure.what == "kills":
            kills = roster.tallies.get("kills", {})
            return kills.get(warrior_id, 0) if warrior_id else sum(kills.values())
        felled = (roster.tally("out-of-action", w.id) for w in _warriors(measure, subject))
        return sum(felled) if measure.what == "casualties" else 0
    own = battle.force(roster.id)
    if measure.what == "rating_gap":
        group = roster.find(warrior_id)[0] if warrior_id else None
        strongest = max((enemy.rating for enemy in battle.enemies(roster.id)), default=0)
        return max(0, strongest - own.rating + (group.rating + group.xp if group else 0))
    if measure.what == "fact":
        about = [warrior_id] if warrior_id else [fighter.id for fighter in own.fighters]
        return sum(battle.fact(fighter, measure.fact) for fighter in about)

    def counts(casualty: Casualty) -> bool:
        force, model = battle.force_of(casualty.warrior), battle.fighter(casualty.warrior)
        if model is None or not _of_foe(measure, force, model.id, subject.rules):
            return False
        if measure.what == "casualties":
            ours = model in own.fighters
        else:
            ours = (
                casualty.by_warrior == warrior_id
                if warrior_id
                else casualty.by_warband == roster.id
            )
        return ours and _of_sort(
            measure, model.role, model.unit, force.type if force else "", subject.rules
        )

    return sum(map(counts, battle.casualties))
