"""What an arbiter enters for a battle that he is not playing in, only an arbiter changes."""

from collections.abc import Callable

from battles.access import plays_in
from battles.models.battle import Battle
from campaigns.models.accounts import User
from campaigns.models.answers import RuledSheet
from campaigns.rulings import answer_ruled_sheet
from rules.core.refusal import Refusal
from rules.running.answering import Answers, Reply
from rules.running.battle import Battle as Record
from rules.running.sequence import Outcome
from rules.scenarios.play import Game, Play

Claims = dict[tuple[str, ...], object]


def rules_on(battle: Battle, user: User) -> bool:
    """For a battle looked up or locked for `user`. In his own battle an arbiter is a player."""
    return battle.campaign.viewer_is_arbiter and not plays_in(battle, user)


def answer_sheet(
    sheet: RuledSheet,
    resolve: Callable[[Answers], Outcome],
    reply: Reply,
    *,
    battle: Battle,
    actor: User,
) -> Outcome:
    """Adds the reply to the sheet's answers, and notes which of them are an arbiter's."""
    ruling = rules_on(battle, actor)
    return answer_ruled_sheet(sheet, resolve, reply, campaign=battle.campaign, ruling=ruling)


def why_report_is_fixed(battle: Battle) -> str:
    """Why the viewer cannot change the result of a battle that has one. Empty if he can."""
    if battle.campaign.viewer_is_arbiter:
        return ""
    corrections = battle.corrections.filter(
        state_before=Battle.State.ENDED, entry__snapshots__in_force=True
    )
    if corrections.exists():
        return "An arbiter has corrected this report, so only an arbiter can change it."
    if battle.reported_by_arbiter:
        return "An arbiter entered this result, so only an arbiter can change it."
    return ""


def require_taps_kept(battle: Battle, report: Record) -> None:
    """Refuses a player's report that takes back what an arbiter recorded at the table."""
    taps = battle.taps.filter(undone=False).order_by("pk")
    if battle.campaign.viewer_is_arbiter or not taps.filter(by_arbiter=True).exists():
        return
    game = Game(Play(record=battle.opening or battle.record), battle.rules)
    ruled: dict[tuple[str, ...], str] = {}
    for row in taps:
        before, game = game, row.tap.apply(game)
        for subject in _differences(before.record, game.record):
            ruled[subject] = row.text if row.by_arbiter else ""
    for subject in _differences(battle.record, report):
        if text := ruled.get(subject):
            raise Refusal(f"An arbiter recorded “{text}”, so only an arbiter can change that.")


def _differences(before: Record, after: Record) -> list[tuple[str, ...]]:
    old, new = _claims(before), _claims(after)
    return [subject for subject in old | new if old.get(subject) != new.get(subject)]


def _claims(record: Record) -> Claims:
    """All that a report says and a tap can, by what it is about."""
    claims: Claims = {("attacker",): record.attacker, ("defender",): record.defender}
    for force in record.forces:
        claims["routed", force.warband] = force.routed
        claims |= {("sat out", fighter.id): True for fighter in force.sat_out}
    claims |= {("out", casualty.warrior): casualty for casualty in record.casualties}
    claims |= {("fact", fact.name, fact.warrior): fact.count for fact in record.facts}
    claims |= {("event", event.table, event.row): event.warband for event in record.events}
    claims |= {("used", gear): True for gear in record.items_used}
    claims |= {("commander", warrior): True for warrior in record.commanders}
    claims |= {("number", objective): number for objective, number in record.numbers.items()}
    for score in record.scores:
        if score.count:
            claims["score", score.objective, str(score.number), score.warband] = score
    return claims
