"""Mutations that come in play: bought with a skill, or given by a table."""

from math import ceil

from rules.changes.growth import MutationGained
from rules.core.catalogue import Mutation
from rules.core.questions import Option
from rules.core.roster import Named
from rules.perks.growth import MayBuyMutation
from rules.running.sequence import RuleSequence
from rules.running.subject import Subject
from rules.warband.mutations import why_too_few_arms

LATER = "not:now"


def mutations_on_offer(subject: Subject) -> list[Mutation]:
    """The offer stands until he takes it up. Each after his first is at double its price."""
    perks, has = [held.perk for held in subject.perks(MayBuyMutation)], subject.group.mutations
    if len(has) >= len(perks) or subject.warrior.captor:
        return []
    percent = min(perk.percent for perk in perks) * (2 if has else 1)
    return [
        mutation.but(cost=ceil(mutation.cost * percent / 100))
        for mutation in subject.rules.all(Mutation)
        if any(mutation.family == perk.family or mutation.slug in perk.also for perk in perks)
    ]


def offer_mutation(sequence: RuleSequence, warrior_id: str) -> None:
    """Asks once in a run, and only when the warband can pay for one."""
    key, subject = f"mutation/{warrior_id}", sequence.subject(warrior_id)
    offered = {mutation.slug: mutation for mutation in mutations_on_offer(subject)}
    if not offered or key in sequence.steps:
        return
    gold, group = sequence.roster.gold, subject.group
    options = [
        Option(
            mutation.slug,
            f"{mutation.name} ({mutation.cost} gc)",
            mutation.text,
            barred=f"The warband has only {gold} gc."
            if mutation.cost > gold
            else why_too_few_arms(subject, mutation),
        )
        for mutation in offered.values()
    ]
    compulsory = any(held.perk.compulsory for held in subject.perks(MayBuyMutation))
    if not compulsory or all(option.barred for option in options):
        options.insert(0, Option(LATER, "Not now", "He can buy one later."))
    chosen = sequence.choose(key, "Buy a mutation?", options, about=group.name)
    if mutation := offered.get(chosen):
        sequence.pay(mutation.cost, mutation.name)
        gained = Named(slug=mutation.slug, name=mutation.name)
        sequence.apply(MutationGained(group=group.id, name=group.name, mutation=gained))
