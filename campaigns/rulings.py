"""An answer that an arbiter gives for somebody else, only an arbiter changes."""

from collections.abc import Callable

from campaigns.access import require_arbiter
from campaigns.models.answers import RuledSheet
from campaigns.models.campaign import Campaign
from rules.core.refusal import Refusal
from rules.running.answering import Answers, Reply, answer
from rules.running.sequence import Outcome


def fixed_for(campaign: Campaign, sheet: RuledSheet, outcome: Outcome | None) -> list[str]:
    """The keys that the viewer cannot change: an arbiter's answers, and those they rest on."""
    if campaign.viewer_is_arbiter or outcome is None:
        return []
    keys = [step.key for step in outcome.steps if not step.set_aside]
    while keys and keys[-1] not in sheet.ruled:
        keys.pop()
    return keys


def answer_ruled_sheet(
    sheet: RuledSheet,
    resolve: Callable[[Answers], Outcome],
    reply: Reply,
    *,
    campaign: Campaign,
    ruling: bool,
) -> Outcome:
    """Adds the reply to the sheet's answers. With `ruling`, its new ones are an arbiter's."""
    if reply.as_played:
        require_arbiter(campaign, "accept a roll as it was played")
    if sheet.ruled and not campaign.viewer_is_arbiter:
        before = resolve(sheet.answers)
        fixed = fixed_for(campaign, sheet, before)
        for step in before.steps:
            if step.key in fixed and reply.values.get(step.key, step.value) != step.value:
                which = "this answer" if step.key in sheet.ruled else "an answer after this one"
                raise Refusal(
                    f"An arbiter entered {which}, so only an arbiter can change {step.shown}."
                )
    answers, outcome = answer(resolve, sheet.answers, reply)
    sheet.take(answers, ruling=ruling)
    return outcome
