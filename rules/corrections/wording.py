"""Says what a correction changed in a battle's record and dice."""

from collections.abc import Iterable

from rules.core.questions import Step
from rules.running.battle import Battle, Casualty

_RESULTS = {"": "no result", "won": "a win", "lost": "a loss", "draw": "a draw"}


def culprit(record: Battle, casualty: Casualty) -> str:
    """Whom a casualty has to blame, or nothing."""
    fighter, force = record.fighter(casualty.by_warrior), casualty.by_warband
    warband = record.force(force).name if force else ""
    if fighter:
        return f"{fighter.name} of {warband}" if warband else fighter.name
    return casualty.by_creature or warband


def _state(record: Battle, warrior: str) -> str:
    casualty = record.casualty(warrior)
    if casualty is None:
        return "left standing" if record.fighter(warrior) else "absent"
    by = culprit(record, casualty)
    return f"put out of action by {by}" if by else "out of action"


def _lot(record: Battle, warrior: str) -> tuple[bool, Casualty | None]:
    return record.fighter(warrior) is not None, record.casualty(warrior)


def record_changes(before: Battle, after: Battle) -> list[str]:
    said = []
    for force in after.forces:
        was = before.force(force.warband)
        if was.result != force.result:
            said.append(f"{force.name}: {_RESULTS[force.result]}, not {_RESULTS[was.result]}.")
        if force.place and was.place != force.place:
            said.append(f"{force.name} took place {force.place}.")
        if was.routed != force.routed:
            said.append(f"{force.name} {'routed' if force.routed else 'did not rout'}.")
    names = {model.id: model.name for record in (before, after) for _, model in record.models()}
    for warrior, name in names.items():
        if _lot(after, warrior) != _lot(before, warrior):
            said.append(f"{name} was {_state(after, warrior)}, not {_state(before, warrior)}.")
    details = {
        "scores": "The objectives are recorded differently.",
        "facts": "What befell the warriors is recorded differently.",
        "items_used": "The items used are recorded differently.",
        "events": "What happened during the battle is recorded differently.",
    }
    said += [
        words
        for name, words in details.items()
        if set(getattr(before, name)) != set(getattr(after, name))
    ]
    return ["The battle's report is amended."] if before != after and not said else said


def _shown(step: Step) -> str:
    return f"{step.shown} ({step.row})" if step.row else step.shown


def answer_changes(before: Iterable[Step], after: Iterable[Step]) -> list[str]:
    """The answers that are new or different. Those no longer asked for are left out."""
    recorded = {step.key: step for step in before if not step.set_aside}
    said = []
    for step in after:
        was = recorded.get(step.key)
        if not step.set_aside and (was is None or was.value != step.value):
            what = f"{step.about}, {step.prompt}" if step.about else step.prompt
            instead = f", not {_shown(was)}" if was else ", newly asked"
            said.append(f"{what.removesuffix('?')}: {_shown(step)}{instead}.")
    return said


def record_lines(record: Battle) -> list[str]:
    """The results and casualties."""
    names = {model.id: model.name for _, model in record.models()}
    results = [
        f"{force.name}: {_RESULTS[force.result]}{', after routing' if force.routed else ''}."
        for force in record.forces
    ]
    return results + [
        f"{names.get(casualty.warrior, 'A warrior')} was {_state(record, casualty.warrior)}."
        for casualty in record.casualties
    ]
