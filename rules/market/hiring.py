"""Taking on hired swords and dramatis personae."""

from collections.abc import Iterable
from typing import Literal

from rules.changes.market import Tallied
from rules.changes.warband import LeaderChosen
from rules.changes.warriors import GroupAdded
from rules.core.allowing import why_not_allowed
from rules.core.catalogue import Skill, WarbandList, tags_of, types_of
from rules.core.hirelings import Hireling, Partner
from rules.core.questions import Option
from rules.core.refusal import Refusal
from rules.core.roster import Gear, Group, Named, Roster, Warrior
from rules.core.ruleset import Rules
from rules.core.traits import all_hold, guard_words
from rules.core.values import Slug, derive_id
from rules.growth.spells import start_casting
from rules.perks.bars import Barred
from rules.perks.hiring import MayHire
from rules.running.gear import holdings, new_gear, remove_gear
from rules.running.moments import fire_for
from rules.running.options import pay_shards
from rules.running.privileges import privileged
from rules.running.quantities import figure
from rules.running.scope import Scope
from rules.running.sequence import Action, RuleSequence
from rules.running.subject import Subject
from rules.warband.campaign_limits import why_too_many_hired_swords
from rules.warband.limits import broken_by_joining, why_gold_is_held_back
from rules.warband.needs import why_kit_comes_first
from rules.warband.phases import note_newcomer, require_trade


def works_for(hireling: Hireling, warband: WarbandList, rules: Rules) -> bool:
    """A list's own word on a hireling comes first, then his word on it, then their tags."""
    his_tags = {*hireling.tags, hireling.race}
    own_types = set(types_of(warband.slug, rules))
    if hireling.slug in warband.never_hires:
        return False
    if hireling.slug in warband.hires:
        return True
    if his_tags.intersection(warband.never_hires_tags) or own_types.intersection(hireling.never_by):
        return False
    if own_types.intersection(hireling.hired_by) or his_tags.intersection(warband.hires_tags):
        return True
    exclusive = warband.hires_no_others and not (hireling.persona and warband.personae_as_usual)
    if exclusive or tags_of(warband.slug, rules).intersection(hireling.never_by_tags):
        return False
    if warband.hires_as:
        peers = (rules.find(WarbandList, slug) for slug in warband.hires_as)
        if any(works_for(hireling, peer.but(hires_as=()), rules) for peer in peers if peer):
            return True
    return hireling.hired_by_anyone or bool(
        tags_of(warband.slug, rules).intersection(hireling.hired_by_tags)
    )


def _introduced(roster: Roster, rules: Rules, hireling: Hireling) -> bool:
    """Whether a comrade or a rule brings one who would not otherwise work for the warband."""
    if any(group.unit in hireling.hired_beside for group in roster.hirelings):
        return True
    perks = [held.perk for held in Subject(roster, rules).perks_in_warband(MayHire)]
    peers = (rules.find(WarbandList, slug) for perk in perks for slug in perk.like)
    return any(hireling.slug in perk.hirelings for perk in perks) or any(
        works_for(hireling, peer, rules) for peer in peers if peer
    )


def fee(roster: Roster, rules: Rules, hireling: Hireling) -> int:
    """The hire fee in gold, less any part that is rolled."""
    candidate, cost = _candidate(roster, rules, hireling), hireling.cost
    is_a_sword = candidate.group.role == "hired_sword"
    if is_a_sword and hireling.upkeep and privileged(candidate, "hired_for_upkeep"):
        cost = min(cost, hireling.upkeep)
    return max(0, figure(candidate, "hire_fee", cost))


def found_at_once(roster: Roster, rules: Rules, hireling: Hireling) -> str:
    """The name of the rule by which whoever looks for him finds him, if there is one."""
    return privileged(_candidate(roster, rules, hireling), "found_at_once")


def _candidate(roster: Roster, rules: Rules, hireling: Hireling) -> Subject:
    """Him, as he would be on the roster."""
    group = _group(rules, hireling, Partner(name=hireling.name, profile={}), "candidate")
    return Subject(GroupAdded(group=group).apply(roster), rules, group.id)


def _rule_against(roster: Roster, rules: Rules, hireling: Hireling) -> str:
    """The warband's bar on hirelings, whose guards are asked about him."""
    bars = Subject(roster, rules).warband_traits.perks(Barred)
    bars = [bar for bar in bars if "hirelings" in bar.perk.what]
    if not bars:
        return ""
    candidate = _candidate(roster, rules, hireling)
    return next((bar.name for bar in bars if candidate.holds(bar)), "")


def why_not_serve(roster: Roster, rules: Rules, hireling: Hireling) -> str:
    """The bars of the campaign and of the warband's list, which no change of fortune lifts."""
    if why := why_not_allowed(hireling, rules.options):
        return why
    name = hireling.name
    own = rules.find(WarbandList, roster.type)
    if own and not works_for(hireling, own, rules) and not _introduced(roster, rules, hireling):
        return f"{name} does not work for {roster.type_name}."
    if rule := _rule_against(roster, rules, hireling):
        return f"{name} cannot be hired ({rule})."
    return ""


def barred_hirelings(roster: Roster, rules: Rules) -> dict[str, str]:
    """Why the warband could not take on each that it has, by his group's id."""
    units = {g.id: Subject(roster, rules, g.members[0].id).unit for g in roster.groups}
    return {
        group: why
        for group, unit in units.items()
        if isinstance(unit, Hireling) and (why := why_not_serve(roster, rules, unit))
    }


def why_not_hire(roster: Roster, rules: Rules, hireling: Hireling) -> str:
    if why := why_not_serve(roster, rules, hireling):
        return why
    name = hireling.name
    if hireling.role == "hired_sword" and (why := why_too_many_hired_swords(roster, rules, 1)):
        return why
    if not all_hold(hireling.requires, Subject(roster, rules)):
        terms = guard_words(hireling.requires, rules)
        return hireling.unmet or f"{name} can be hired only {terms}."
    if why := why_gold_is_held_back(roster, rules, hiring=""):
        return why
    if roster.tally("turned-away", hireling.slug):
        return f"{name} did not come, and can be asked again after the next battle."
    if why := _why_no_place(roster, rules, hireling):
        return why
    for gone in roster.fallen:
        if gone.role in ("hired_sword", "persona") and gone.unit == hireling.slug:
            if hireling.persona and gone.fate in ("dead", "retired", "lost"):
                return f"{gone.name} came to an end in this warband's service."
            if hireling.returns == "never":
                return f"{name} never returns to a warband that stopped paying."
            if hireling.returns == "after_a_battle" and gone.battles >= roster.battles:
                return f"The warband must fight a battle without {name} first."
    return ""


def lost_hirelings(rosters: Iterable[Roster]) -> frozenset[str]:
    return frozenset(
        gone.unit
        for roster in rosters
        for gone in roster.fallen
        if gone.role in ("hired_sword", "persona") and gone.fate == "lost"
    )


def require_for_hire(sequence: RuleSequence, hireling: Hireling) -> None:
    why = why_not_hire(sequence.roster, sequence.rules, hireling)
    if why := why or why_gone(hireling, sequence.inputs.lost):
        sequence.forbid(why)


def why_gone(hireling: Hireling, lost: frozenset[str]) -> str:
    if hireling.lost_for_all and hireling.slug in lost:
        return f"Another warband lost {hireling.name}, who is gone from the campaign."
    return ""


def most_serving(roster: Roster, rules: Rules, hireling: Hireling) -> int:
    """How many of his type the warband may have."""
    return figure(_candidate(roster, rules, hireling), "type_limit", 1)


def _why_no_place(roster: Roster, rules: Rules, hireling: Hireling) -> str:
    name = hireling.name
    if serving := sum(g.unit == hireling.slug and g.role == hireling.role for g in roster.groups):
        most = most_serving(roster, rules, hireling)
        if serving >= most:
            limit = "one" if most == 1 else most
            return f"{name} is already with the warband, which may have only {limit}."
    for group in roster.hirelings:
        other = rules.find(Hireling, group.unit)
        if other and other.slug != hireling.slug:
            if hireling.shuns(other):
                return f"{name} will not serve beside the {group.unit_name}."
            if other.shuns(hireling):
                return f"The {group.unit_name} will not serve beside {name}."
    if hireling.hero:
        him = _candidate(roster, rules, hireling)
        return next(iter(broken_by_joining(him.roster, rules, him.group)), "")
    return ""


def fee_in_kind(roster: Roster, hireling: Hireling) -> tuple[Group | None, Gear] | None:
    """An item that the warband could pay him with, and who holds it."""
    spare = (
        (holder, gear)
        for holder, gear in holdings(roster)
        if not gear.fixed and (holder is None or len(holder.members) == 1)
    )
    wanted = hireling.fee_item
    return next(((holder, gear) for holder, gear in spare if wanted and gear.item == wanted), None)


def take_on(sequence: RuleSequence, key: str, hireling: Hireling, paid: int = 0) -> Group:
    kits = [Option(str(index), kit.name) for index, kit in enumerate(hireling.kits)]
    kit = sequence.choose(f"{key}/kit", "What does he carry?", kits, about=hireling.name)
    himself = Partner(
        name=hireling.own_name or hireling.name,
        profile=hireling.profile,
        equipment=(*hireling.equipment, *(hireling.kits[int(kit)].items if kit else ())),
        skills=hireling.starting_skills,
    )
    first, *partners = (
        _group(sequence.rules, hireling, model, sequence.new_id(f"{key}/{number}"))
        for number, model in enumerate((himself, *hireling.partners))
    )
    sequence.apply(GroupAdded(group=first.but(rating=hireling.rating, price_paid=paid)))
    sequence.apply(*(GroupAdded(group=partner) for partner in partners))
    start_casting(Scope(sequence, f"{key}/spells", first.id, source=hireling.name), hireling, "")
    if hireling.leads:
        sequence.apply(LeaderChosen(warrior=first.id, name=first.name))
    fire_for(sequence, "hired", first.id)
    return first


def _group(rules: Rules, hireling: Hireling, who: Partner, group_id: str) -> Group:
    return Group(
        id=group_id,
        name=who.name,
        role=hireling.role,
        unit=hireling.slug,
        unit_name=hireling.name,
        base=who.profile,
        rating=0,
        xp=hireling.starting_xp,
        settled_xp=hireling.starting_xp,
        skills=tuple(Named(slug=slug, name=rules.get(Skill, slug).name) for slug in who.skills),
        gear=tuple(
            new_gear(rules, derive_id(group_id, number), slug, fixed=True)
            for number, slug in enumerate(who.equipment)
        ),
        members=(Warrior(id=group_id, name=who.name),),
    )


class TakeOnHireling(Action):
    kind: Literal["take_on_hireling"] = "take_on_hireling"

    hireling: Slug
    # Pay with the item that he takes in place of gold.
    in_kind: bool = False

    def title(self, roster: Roster, rules: Rules) -> str:
        hireling = rules.find(Hireling, self.hireling)
        deed = "Sent for" if hireling and hireling.on_asking else "Hired"
        return f"{deed} {rules.name_of('hireling', self.hireling)}"

    def doing(self, roster: Roster, rules: Rules) -> str:
        return f"Hiring {rules.name_of('hireling', self.hireling)}"

    def run(self, sequence: RuleSequence) -> None:
        require_trade(sequence)
        hireling = sequence.rules.get(Hireling, self.hireling)
        require_for_hire(sequence, hireling)
        if why := why_kit_comes_first(sequence.roster, sequence.rules):
            sequence.forbid(why)
        if hireling.persona and sequence.roster.tally("met", hireling.slug) > 0:
            sequence.apply(Tallied(name="met", about=hireling.slug, by=-1))
        elif hireling.persona:
            sequence.forbid(f"{hireling.name} must first be found by a hero, after a battle.")
        refusals = sequence.roster.tally("turned-away", hireling.slug)
        Scope(sequence, "asking", source=hireling.name).run(hireling.on_asking)
        if sequence.roster.tally("turned-away", hireling.slug) > refusals:
            return
        gold = 0 if self.in_kind else fee(sequence.roster, sequence.rules, hireling)
        if hireling.fee_roll and not self.in_kind:
            gold += max(0, sequence.roll("fee", hireling.fee_roll, f"{hireling.name}: his fee"))
        if self.in_kind:
            held = fee_in_kind(sequence.roster, hireling)
            if held is None:
                raise Refusal(f"The warband has nothing that {hireling.name} takes for gold.")
            remove_gear(sequence, *held, f"paid to {hireling.name}")
        sequence.pay(gold, hireling.name)
        pay_shards(sequence, hireling.shards, hireling.name)
        note_newcomer(sequence, take_on(sequence, "hireling", hireling, gold).id)
