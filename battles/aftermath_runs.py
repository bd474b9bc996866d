"""Runs the rules of an aftermath, and keeps each open one's run in this process between answers."""

from functools import lru_cache, partial

from battles.bounties import wanted_in
from battles.models.aftermath import Aftermath
from battles.models.battle import Battle
from battles.sites import with_standing_tolls
from campaigns.models.ledger import Entry
from rules.aftermath.resolver import aftermath
from rules.core.roster import Roster
from rules.running.answering import Answers
from rules.running.battle import Battle as Record
from rules.running.milestones import Milestones
from rules.running.sequence import Inputs, Outcome, resolve
from warbands.finds import finds_of
from warbands.models.warband import Snapshot


class AftermathRun:
    """Under the rules that the battle pinned, and the rest of the campaign as it stands now.

    `record` replaces the battle's own, for a correction.
    """

    def __init__(self, battle: Battle, roster: Roster, record: Record | None = None) -> None:
        inputs = Inputs(
            roster=roster,
            rules=battle.rules,
            draft=battle.uid,
            chapter=battle.chapter,
            battle=with_standing_tolls(record or battle.record, battle.campaign_id),
        )
        own = Snapshot.objects.filter(
            warband__campaign=battle.campaign_id,
            warband__uid=roster.id,
            in_force=True,
            entry__battle=battle.uid,
            entry__kind=Entry.Kind.AFTERMATH,
        )
        self._inputs = finds_of(battle.campaign_id, own).given_to(inputs)
        self._rules = partial(aftermath, wanted=wanted_in(battle), milestones=Milestones())
        self._last: tuple[Answers, Outcome] | None = None

    def __call__(self, answers: Answers) -> Outcome:
        last = self._last
        if last is None or last[0] != answers:
            last = self._last = (dict(answers), resolve(self._rules, self._inputs, answers))
        return last[1]


def run_of(sheet: Aftermath) -> AftermathRun:
    """The same one for as long as nothing that it rests on can have changed."""
    battle, warband = sheet.battle, sheet.warband
    # A run can read the other warbands, and every change to one of them is news.
    news = warband.campaign.news_revision
    grounds = (news, warband.head.seal, battle.rule_set.digest, battle.record_json)
    slot = _slot(battle.pk, warband.pk)
    if (run := slot.get(grounds)) is None:
        run = AftermathRun(battle, warband.roster)
        slot.clear()
        slot[grounds] = run
    return run


@lru_cache(maxsize=16)
def _slot(battle_id: int, warband_id: int) -> dict[tuple[object, ...], AftermathRun]:
    return {}
