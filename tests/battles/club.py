"""Three small warbands that play through the real services, with dull dice unless told."""

from battles.services import corrections
from battles.services.aftermath import answer_aftermath, commit_aftermath, preview_token
from battles.services.battles import record_result, start_battle
from rules.core.dice import parse_dice
from rules.running.answering import Reply
from rules.running.battle import Casualty
from tests.factories import CampaignFactory, enter, fresh
from tests.scripting import group, skaven, warband
from warbands.services.actions import perform

FULL_RECOVERY, DEAD, LEG_WOUND, CAPTURED, DEEP_WOUND = 41, 11, 22, 61, 35


def dull(question):
    """Nobody is hurt, no exploration dice match, and an advance is Initiative or Leadership."""
    if question.kind == "pool":
        return tuple(range(1, 7))[: question.count] + (1,) * (question.count - 6)
    if question.kind == "roll":
        rolls = {"hero-injuries": FULL_RECOVERY, "hero-advances": 8, "henchman-advances": 2}
        return rolls.get(question.table, parse_dice(question.dice).rolls[-1])
    values = [option.value for option in question.open_options]
    return tuple(values[: question.least]) if question.kind == "picks" else values[-1]


def see_through(give, dice=None):
    """Answers every question. `dice` gives values by key."""
    outcome = give(Reply())
    while outcome.questions:
        question = outcome.questions[0]
        outcome = give(Reply({question.key: (dice or {}).get(question.key, dull(question))}))
    return outcome


def injury(warrior):
    return f"injury/{warrior}/0"


def with_winner(record, winner):
    results = ("lost", "won")
    forces = [f.but(result=results[f.warband == winner.uid]) for f in record.forces]
    return record.but(forces=tuple(forces))


class Club:
    """Hans leads Ours, with the champions Fritz (8 experience) and Otto, and three warriors."""

    def __init__(self, **options):
        self.campaign = CampaignFactory(**options)
        self.arbiter = self.campaign.arbiter
        ready = {"phase": "ready", "battles": 0}
        ours = warband(
            group("hans", "mercenary-captain"),
            group("fritz", gear=["axe"]),
            group("otto", xp=11),
            group("lads", "warrior", size=3),
            **ready,
        )
        third = warband(group("karl", "mercenary-captain"), group("udo"), id="third", **ready)
        self.ours = enter(self.campaign, ours)
        self.theirs = enter(self.campaign, skaven().but(**ready))
        self.third = enter(self.campaign, third)

    def roster(self, band=None):
        return fresh(band or self.ours).roster

    def start(self, winner, loser, out=()):
        battle = start_battle(campaign=self.campaign, warbands=[winner, loser], actor=self.arbiter)
        record = with_winner(battle.record, winner)
        return record_result(battle=battle, record=self.felling(record, out), actor=self.arbiter)

    def felling(self, record, out):
        """Each is felled by the enemy leader."""
        enemies = [record.enemies(record.force_of(each).warband)[0] for each in out]
        casualties = [
            Casualty(warrior=each, by_warrior=enemy.leader, by_warband=enemy.warband)
            for each, enemy in zip(out, enemies, strict=True)
        ]
        return record.but(casualties=tuple(casualties))

    def settle(self, battle, band, dice=None):
        who = {"battle": battle, "warband": band, "actor": self.arbiter}
        outcome = see_through(lambda reply: answer_aftermath(reply=reply, **who), dice)
        return commit_aftermath(preview=preview_token(fresh(band), outcome), **who)

    def fight(self, winner, loser, out=(), dice=None):
        battle = self.start(winner, loser, out)
        for band in (winner, loser):
            self.settle(battle, band, dice)
        return battle

    def do(self, action, band=None):
        return perform(warband=band or self.ours, action=action, actor=self.arbiter, reason="Test")

    def amend(self, battle, values, band=None, dice=None):
        who = {"battle": battle, "warband": band or self.ours, "actor": self.arbiter}
        corrections.amend_aftermath(reply=Reply(values), **who)
        see_through(lambda reply: corrections.amend_aftermath(reply=reply, **who), dice)
        return self.plan(battle)

    def amend_record(self, battle, record):
        corrections.amend_record(battle=battle, record=record, actor=self.arbiter)
        for redo in self.plan(battle).waiting:
            self.amend(battle, {}, redo.warband)
        return self.plan(battle)

    def plan(self, battle):
        return corrections.plan_of(fresh(battle))

    def confirm(self, battle, keep_all=False):
        if keep_all:
            corrections.decide(battle=battle, kept=None, actor=self.arbiter)
        preview = self.plan(battle).token
        return corrections.confirm(
            battle=battle, preview=preview, reason="Misread", actor=self.arbiter
        )
