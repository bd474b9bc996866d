"""Whom a warband may hire, and whether a roster is within the rules."""

from collections.abc import Iterable, Iterator

from rules.core.catalogue import ListUnit, WarbandList
from rules.core.hirelings import Hireling
from rules.core.roster import Group, Roster
from rules.core.ruleset import Rules
from rules.core.values import STAT_NAMES, Stat
from rules.core.words import counted, listed
from rules.perks.hiring import Heir, LeaderRehired, NeedsUnit, Ratio
from rules.perks.injuries import SetApart
from rules.running.profile import natural
from rules.running.quantities import figure
from rules.running.subject import Subject
from rules.warband.armour import armour_stops_spells
from rules.warband.bargains import lost_bargain
from rules.warband.campaign_limits import limits_exceeded
from rules.warband.carrying import unusable, why_too_many_alike
from rules.warband.mutations import why_too_few_arms
from rules.warband.needs import lacks, misplaced, why_kit_comes_first
from rules.warband.parting import old_group
from rules.warband.size import most_heroes, most_in_group, why_too_large

# A warrior with none of one of these is of little use, though no rule removes him.
VITAL: tuple[Stat, ...] = ("M", "S", "T")


def count_of(roster: Roster, units: Iterable[str]) -> int:
    """A promoted henchman still counts as his old type."""
    slugs = {unit.rpartition("/")[2] for unit in units}
    return sum(len(g.members) for g in roster.groups if not g.hired and g.unit in slugs)


def broken_by_joining(after: Roster, rules: Rules, group: Group) -> list[str]:
    """The limits that this group breaks, in a roster to which it or its recruits were added."""
    subject = Subject(after, rules, group.members[0].id)
    reasons = [
        _why_too_many(subject),
        _why_too_many_heroes(after, rules) if group.role == "hero" else "",
        _why_place_is_shared(subject),
        _why_group_too_large(subject),
        *_missing_company(subject),
        why_too_few_arms(subject),
        why_too_many_alike(after, rules, group),
        why_too_large(after, rules),
    ]
    return [why for why in reasons if why]


def why_no_new_leader(roster: Roster, rules: Rules, unit: ListUnit) -> str:
    if not unit.leader:
        return ""
    if roster.phase == "founding":
        other = roster.leader and roster.find(roster.leader)[0]
        heirs = (heir.perk for heir in Subject(roster, rules).perks(Heir))
        if not other or any(heir.at_founding and other.unit in heir.units for heir in heirs):
            return ""
        return f"{other.name} already leads {roster.name}."
    lost = [lost.battles for lost in roster.fallen if lost.unit == unit.slug]
    rehiring = Subject(roster, rules).perks(LeaderRehired)
    if not rehiring:
        barred = lost or roster.leader
        return f"A warband cannot hire a new {unit.name}: a hero takes command." if barred else ""
    if lost and roster.battles <= max(lost) and not rehiring[0].perk.at_once:
        return f"A new {unit.name} can be hired only after the next battle."
    return ""


def why_no_recruits(roster: Roster, rules: Rules, group: Group) -> str:
    if old := old_group(Subject(roster, rules, group.members[0].id)):
        return f"A group cannot be split, so recruits join {old.name} and not {group.name}."
    apart = [(m, Subject(roster, rules, m.id).perks(SetApart)) for m in group.members]
    # One who has been taken into a group of sound men is no longer apart from it.
    all_apart = all(perks for _, perks in apart)
    for member, perks in apart:
        for held in perks:
            if all_apart or not held.perk.may_join:
                return f"No recruit will join {member.name} ({held.name})."
    return ""


def unready(roster: Roster, rules: Rules) -> list[str]:
    """What must be put right before the warband fights."""
    reasons = [why_too_large(roster, rules)]
    warband_list = rules.find(WarbandList, roster.type)
    if roster.phase == "founding" and warband_list:
        leaders = [unit.name for unit in warband_list.units if unit.leader]
        if not roster.leader and warband_list.any_hero_leads:
            reasons.append(f"{roster.name} needs a leader: hire a hero.")
        elif leaders and not roster.leader:
            reasons.append(f"{roster.name} needs its leader: hire the {listed(leaders, 'or')}.")
        reasons += (
            f"A warband starts with at least {unit.least} of the type {unit.name}."
            for unit in warband_list.units
            if not unit.leader and count_of(roster, [unit.slug]) < unit.least
        )
        reasons += (lack.words for lack in lacks(roster, rules))
        if roster.size < warband_list.least_models:
            least = counted(warband_list.least_models, "warrior")
            reasons.append(f"A warband starts with at least {least}, and this has {roster.size}.")
    reasons += misplaced(roster, rules)
    return [why for why in reasons if why]


def problems(roster: Roster, rules: Rules) -> list[str]:
    """Every rule that the roster breaks, as after an import or a waiver."""
    of_groups = (why for group in roster.groups for why in _group_problems(roster, rules, group))
    return list(dict.fromkeys([*_warband_problems(roster, rules), *of_groups]))


def cautions(roster: Roster, rules: Rules) -> list[str]:
    """What is legal, but a player would want to know."""
    of_groups = (note for group in roster.groups for note in _group_cautions(roster, rules, group))
    return [*_warband_cautions(roster, rules), *of_groups]


def warband_warnings(roster: Roster, rules: Rules) -> list[str]:
    """Those of the problems and cautions that no `group_warnings` gives."""
    return [*_warband_problems(roster, rules), *_warband_cautions(roster, rules)]


def group_warnings(roster: Roster, rules: Rules, group: Group) -> list[str]:
    """The problems and cautions that come of what its members are and hold."""
    return [*_group_problems(roster, rules, group), *_group_cautions(roster, rules, group)]


def _warband_problems(roster: Roster, rules: Rules) -> list[str]:
    whys = [*unready(roster, rules), _why_too_many_heroes(roster, rules)]
    whys += limits_exceeded(roster, rules)
    if roster.gold < 0:
        whys.append(f"{roster.name} is {-roster.gold} gc in debt.")
    for group, warrior in roster.warriors():
        if not group.hired:
            subject = Subject(roster, rules, warrior.id)
            whys += [_why_too_many(subject), _why_group_too_large(subject)]
            whys += _missing_company(subject) if roster.phase == "founding" else []
    return [why for why in whys if why]


def _group_problems(roster: Roster, rules: Rules, group: Group) -> Iterator[str]:
    for warrior in group.members:
        subject = Subject(roster, rules, warrior.id)
        yield from (why for _, why in unusable(subject))
        if not group.hired and (why := why_too_few_arms(subject)):
            yield why


def _warband_cautions(roster: Roster, rules: Rules) -> Iterator[str]:
    if roster.phase in ("founding", "retired"):
        return
    warband_list = rules.find(WarbandList, roster.type)
    if warband_list and roster.size < warband_list.least_models:
        yield f"{roster.name} is down to {counted(roster.size, 'warrior')}."
    yield from (lack.words for lack in lacks(roster, rules))
    if not roster.leader:
        yield f"Nobody leads {roster.name}. An arbiter decides what becomes of it."


def _group_cautions(roster: Roster, rules: Rules, group: Group) -> Iterator[str]:
    if group.role == "hero":
        hero = Subject(roster, rules, group.members[0].id)
        if armour_stops_spells(hero):
            yield f"{group.name} cannot cast spells with armour, a helmet or a shield."
        if lost := lost_bargain(hero):
            yield f"{group.name} has lost an item that he must replace ({lost.name}). {lost.text}"
    for warrior in group.members:
        subject = Subject(roster, rules, warrior.id)
        lowered = (s for s in VITAL if any(c.stats.get(s, 0) < 0 for c in warrior.conditions))
        if gone := [STAT_NAMES[stat] for stat in lowered if natural(subject, stat) == 0]:
            yield f"Injuries have left {warrior.name} with no {listed(gone, 'or')}."


def _why_too_many(subject: Subject) -> str:
    unit = subject.unit
    if not isinstance(unit, ListUnit) or unit.most is None:
        return ""
    count = count_of(subject.roster, [unit.slug])
    most = figure(subject, "type_limit", unit.most)
    if count <= most:
        return ""
    return f"The limit for {unit.name} is {most} in a warband, not {count}."


def _why_place_is_shared(subject: Subject) -> str:
    """A hireling who joins as a hero fills one of the places for the list's own heroes."""
    roster, warband_list = subject.roster, subject.warband_list
    if warband_list is None or subject.group.role != "hero":
        return ""
    units = (subject.of(hero.members[0].id).unit for hero in roster.heroes)
    stand_ins = [unit for unit in units if isinstance(unit, Hireling)]
    own = {u.slug: u for u in warband_list.units if u.hero and not u.leader}

    def places_of(hireling: Hireling) -> set[str]:
        return {unit.rpartition("/")[2] for unit in hireling.in_place_of} & set(own) or set(own)

    for hireling in stand_ins:
        places = places_of(hireling)
        limits = [own[slug].most for slug in places]
        sharing = [other.slug for other in stand_ins if places_of(other) <= places]
        if subject.group.unit not in (*places, *sharing) or None in limits:
            continue
        if count_of(roster, [*places, *sharing]) > sum(filter(None, limits)):
            names = listed((unit.name for unit in own.values() if unit.slug in places), "or")
            return f"{hireling.name} takes the place of one {names}, and none is free."
    return ""


def _why_too_many_heroes(roster: Roster, rules: Rules) -> str:
    count, most = len(roster.heroes), most_heroes(roster, rules)
    return f"A warband may have {most} heroes, not {count}." if count > most else ""


def _why_group_too_large(subject: Subject) -> str:
    most, group = most_in_group(subject), subject.group
    size = sum(len(line.members) for line in subject.roster.lines_of(group))
    if size <= most:
        return ""
    return f"A group such as {group.name} may have {most} members, not {size}."


def _missing_company(subject: Subject) -> list[str]:
    roster, group, warband_list = subject.roster, subject.group, subject.warband_list

    def name(slug: str) -> str:
        unit = warband_list.unit(slug) if warband_list else None
        return unit.name if unit else subject.rules.name_of("unit", slug)

    reasons = [
        f"{group.unit_name} can be hired only if the warband has a {name(need.perk.unit)}."
        for need in subject.perks(NeedsUnit)
        if not count_of(roster, [need.perk.unit])
    ]
    for ratio in (held.perk for held in subject.perks(Ratio)):
        allowed = ratio.most * (count_of(roster, ratio.per) if ratio.per else 1)
        if count_of(roster, [group.unit, *ratio.together]) > allowed:
            who = listed(dict.fromkeys([group.unit_name, *map(name, ratio.together)]))
            per = listed(map(name, ratio.per), "or")
            basis = f"for each {per}, which allows {allowed}" if per else "in a warband"
            reasons.append(f"The limit for {who} is {ratio.most} {basis}.")
    return reasons


def why_not_for_hire(after: Roster, rules: Rules, group: Group) -> str:
    """Why gold cannot bring him, in a roster to which he was added. He may come in other ways."""
    if rule := Subject(after, rules, group.members[0].id).why_barred("hiring"):
        return f"{group.unit_name} cannot be hired ({rule})."
    return why_gold_is_held_back(after, rules, hiring=group.unit) or why_kit_comes_first(
        after, rules, newcomer=group.id
    )


def why_gold_is_held_back(roster: Roster, rules: Rules, *, hiring: str | None = None) -> str:
    """Names a warrior who must be replaced first. `hiring` is the unit wanted, if one is."""
    warband_list = rules.find(WarbandList, roster.type)
    if warband_list is None or roster.phase == "founding":
        return ""
    missing = [
        unit
        for unit in warband_list.units
        if unit.replaced_first in ("spending", "hiring" if hiring is not None else "spending")
        and count_of(roster, [unit.slug]) < max(unit.least, 1)
    ]
    wanted = warband_list.unit(hiring or "")
    if not missing or (wanted and wanted.replaced_first):
        return ""
    return f"{roster.name} must first replace its {missing[0].name}."
