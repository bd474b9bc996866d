from random import Random
from uuid import uuid4

from django.db import transaction

from campaigns.access import lock_for_member, require_arbiter, require_running, role_in
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from campaigns.rulesets import digest
from rules.core.catalogue import WarbandList
from rules.core.refusal import Refusal
from rules.core.values import derive_id
from rules.market.founding import found, new_roster
from rules.running.answering import Answers, Reply, answer
from rules.running.sequence import Inputs, Outcome, resolve
from warbands import ledger
from warbands.models.warband import Warband


@transaction.atomic
def found_warband(
    *,
    campaign: Campaign,
    name: str,
    type: str,
    player: User | None,
    actor: User,
    starter: bool = False,
    key: str = "",
    random: Random | None = None,
) -> Warband:
    """The same `key` founds it once. The app rolls a starter roster's spells."""
    campaign = lock_for_member(campaign.pk, actor)
    check_founder(campaign, player, actor)
    key = digest([key or uuid4().hex, "found", name, type])
    uid = derive_id(key)
    if campaign.entries.filter(key=key).exists():
        return campaign.warbands.get(uid=uid)
    require_running(campaign)
    rules = campaign.rules
    roster = new_roster(uid, name, rules.get(WarbandList, type), rules)
    outcome = _settle(Inputs(roster, rules, key, campaign.chapter), starter, random)
    ledger.record(
        campaign,
        outcome.changes,
        actor=actor,
        steps=outcome.steps,
        kind=Entry.Kind.FOUNDING,
        title=f"Founded {name}",
        key=key,
    )
    campaign.warbands.filter(uid=uid).update(player=player)
    return campaign.warbands.get(uid=uid)


def check_founder(campaign: Campaign, player: User | None, actor: User) -> None:
    if player != actor:
        require_arbiter(campaign, "found a warband for someone else")
    if player and role_in(campaign, player) is None:
        raise Refusal(f"{player} is not in {campaign.name}. Invite them first.")


def _settle(inputs: Inputs, starter: bool, random: Random | None) -> Outcome:
    """There is no warband yet to keep a draft for, so any choice takes its first option."""

    def outcome_of(answers: Answers) -> Outcome:
        return resolve(lambda sequence: found(sequence, starter=starter), inputs, answers)

    answers, outcome = answer(outcome_of, {}, Reply(roll=True, random=random))
    while outcome.questions:
        question = outcome.questions[0]
        options = tuple(option.value for option in question.open_options)
        value = options[0] if question.kind == "choice" else options[: question.least]
        reply = Reply({question.key: value}, roll=True, random=random)
        answers, outcome = answer(outcome_of, answers, reply)
    return outcome
