"""Runs one warband as a careless player would."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from battles.models.battle import Battle
from battles.services.aftermath import answer_aftermath, commit_aftermath, preview_token
from campaigns.models.accounts import User
from campaigns.models.ledger import Entry
from rules.core.questions import Question, Value
from rules.core.refusal import Refusal
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.running.answering import Reply
from rules.running.sequence import Action, Outcome
from warbands.models.draft import Draft
from warbands.models.warband import Warband
from warbands.services.actions import answer_draft, cancel_draft, perform, resolve_draft


def random_reply(outcome: Outcome, random: Random) -> Reply:
    choices = {q.key: _decide(q, random) for q in outcome.questions if not q.is_dice}
    return Reply(choices, roll=True, random=random)


def _decide(question: Question, random: Random) -> Value:
    options = [option.value for option in question.open_options]
    if question.kind == "choice":
        return random.choice(options)
    return tuple(
        random.sample(options, random.randint(question.least, min(question.count, len(options))))
    )


@dataclass
class Player:
    user: User
    warband: Warband
    random: Random

    @property
    def roster(self) -> Roster:
        return self.warband.roster

    @property
    def rules(self) -> Rules:
        return self.warband.campaign.rules

    def refresh(self) -> None:
        warbands = Warband.objects.select_related("campaign__rule_set", "snapshot")
        self.warband = warbands.get(pk=self.warband.pk)

    def resolve(self, battle: Battle) -> None:
        self.refresh()
        reply = Reply(roll=True, random=self.random)
        while True:
            outcome = answer_aftermath(
                battle=battle, warband=self.warband, reply=reply, actor=self.user
            )
            if not outcome.questions:
                break
            reply = random_reply(outcome, self.random)
        preview = preview_token(self.warband, outcome)
        commit_aftermath(battle=battle, warband=self.warband, preview=preview, actor=self.user)
        self.refresh()

    def attempt(self, action: Action) -> bool:
        """Whether the rules allowed it."""
        with suppress(Refusal):
            reply = Reply(roll=True, random=self.random)
            return self.finish(
                perform(warband=self.warband, action=action, actor=self.user, reply=reply)
            )
        return False

    def finish(self, result: Entry | Draft) -> bool:
        try:
            while isinstance(result, Draft):
                reply = random_reply(resolve_draft(result, result.answers), self.random)
                result = answer_draft(
                    warband=self.warband, key=result.key, reply=reply, actor=self.user
                )
        except Refusal:
            arbiter = self.warband.campaign.memberships.filter(role="arbiter")[0].user
            cancel_draft(warband=self.warband, key=result.key, actor=arbiter)
        self.refresh()
        return isinstance(result, Entry)
