"""Aftermaths for other tests, through the real services."""

from random import Random

from battles.services.aftermath import answer_aftermath, commit_aftermath, preview_token
from rules.running.answering import Reply
from tests.factories import fresh
from tests.scripting import as_value


def answer_in_order(battle, warband, *script, actor=None):
    """Answers the open questions in order. An option is given by its label or its value."""
    details = {"battle": battle, "warband": warband, "actor": actor or warband.player}
    outcome = answer_aftermath(reply=Reply(), **details)
    for value in script:
        question = outcome.questions[0]
        outcome = answer_aftermath(
            reply=Reply({question.key: as_value(question, value)}), **details
        )
    return outcome


def resolve_and_commit(battle, warband, *script, actor=None, seed=0):
    """After the script the app rolls, and takes each choice's first option. Gives the warband."""
    details = {"battle": battle, "warband": warband, "actor": actor or warband.player}
    outcome, random = answer_in_order(battle, warband, *script, actor=actor), Random(seed)
    while outcome.questions:
        values = {
            question.key: options[0]
            if question.kind == "choice"
            else tuple(options[: question.least])
            for question in outcome.questions
            if (options := [option.value for option in question.open_options])
        }
        outcome = answer_aftermath(reply=Reply(values, roll=True, random=random), **details)
    commit_aftermath(preview=preview_token(fresh(warband), outcome), **details)
    return fresh(warband)
