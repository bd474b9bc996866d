from rules.core.questions import Answer
from rules.core.values import Frozen
from rules.running.battle import Battle


class Amendment(Frozen):
    """What an arbiter has asked to be different about one battle."""

    void: bool = False
    # Absent while the casualties and the result stand as recorded.
    record: Battle | None = None
    # The answers that replace or add to those recorded: before the battle, and by warband after it.
    start: dict[str, Answer] = {}
    answers: dict[str, dict[str, Answer]] = {}
    # The entry number of a correction to take back, in place of any of the above.
    reverts: int = 0
    # The keys of the misfits that are kept by waiver. The rest are dropped.
    kept: tuple[str, ...] = ()
