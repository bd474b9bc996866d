"""Tells what was done from an entry that does not hold its action, as none of format 1 does.

Each market deal that the roster then allowed is tried. The one that gives the entry's title,
asks for exactly its answers and does what it did is the one that was made.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, product

from rules.changes.base import Change, sentences
from rules.core.catalogue import Item
from rules.core.hirelings import Hireling
from rules.core.questions import Answer, Step
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.growth.advances import TakeAdvances
from rules.market.hiring import TakeOnHireling
from rules.market.kit import Buy
from rules.market.offers import BuyOffer, offers
from rules.market.options import TakeOption, openings
from rules.market.recovery import AskHealer, PayHealer
from rules.market.recruiting import Recruit
from rules.market.searching import SearchForItem, SeekCharacter
from rules.market.veterans import RollVeterans
from rules.running.sequence import Action, Inputs, Outcome, resolve

EITHER = (False, True)
MOST_RECRUITS = 5


def recover_action(
    title: str, steps: tuple[Step, ...], changes: Iterable[Change], inputs: Inputs
) -> tuple[Action, tuple[Step, ...]] | None:
    """The action and its steps under today's keys, which may not be those that were recorded."""
    roster, rules, done = inputs.roster, inputs.rules, sentences(changes)
    for action in chain(_payments(roster, rules), _rolls(roster, rules, steps) if steps else ()):
        with suppress(Refusal):
            # Format 1 titled the taking of an option differently, and there are few to try.
            if isinstance(action, TakeOption) or action.title(roster, rules) == title:
                outcome = _answered_in_order(action, steps, inputs)
                if outcome and outcome.sentences == done:
                    return action, outcome.steps
    return None


def _answered_in_order(action: Action, steps: tuple[Step, ...], inputs: Inputs) -> Outcome | None:
    """None unless it asks for exactly these."""
    answers: dict[str, Answer] = {}
    outcome = resolve(action.run, inputs, answers)
    for step in steps:
        if not outcome.questions or outcome.questions[0].dice != step.dice:
            return None
        answers[outcome.questions[0].key] = step.answer
        outcome = resolve(action.run, inputs, answers)
    return None if outcome.questions else outcome


def _holders(roster: Roster) -> tuple[str, ...]:
    return ("", *(group.id for group in roster.groups))


def _payments(roster: Roster, rules: Rules) -> Iterator[Action]:
    """The payments whose price an earlier die set."""
    for offer, group, brace, haggle in product(
        offers(roster, rules), _holders(roster), EITHER, EITHER
    ):
        yield BuyOffer(
            finder=offer.finder,
            item=offer.item,
            material=offer.material,
            group=group,
            brace=brace,
            haggle=haggle,
        )
    for _, warrior in roster.warriors():
        for condition in warrior.open_conditions:
            yield PayHealer(warrior=warrior.id, condition=condition.id)


def _rolls(roster: Roster, rules: Rules, steps: tuple[Step, ...]) -> Iterator[Action]:
    yield from (RollVeterans(), TakeAdvances())
    sent = tuple(step.key for step in steps if roster.has(step.key))
    for hireling in rules.all(Hireling):
        yield from (TakeOnHireling(hireling=hireling.slug, in_kind=how) for how in EITHER)
        yield SeekCharacter(hireling=hireling.slug, heroes=sent)
    materials = [item.slug for item in rules.all(Item) if item.multiplier]
    for hero, item in product(roster.heroes, rules.all(Item)):
        for material in ("", *materials) if item.category == "melee" else ("",):
            yield SearchForItem(hero=hero.id, item=item.slug, material=material)
    for _, warrior in roster.warriors():
        for condition in warrior.open_conditions:
            yield AskHealer(warrior=warrior.id, condition=condition.id)
    for opening in openings(roster, rules):
        yield TakeOption(warrior=opening.warrior_id, option=opening.option.slug)
    for group, count, use_stash in product(roster.groups, range(1, MOST_RECRUITS + 1), EITHER):
        yield Recruit(group=group.id, count=count, use_stash=use_stash)
    for holder, item, haggle in product(_holders(roster), rules.all(Item), EITHER):
        yield Buy(group=holder, item=item.slug, haggle=haggle)
