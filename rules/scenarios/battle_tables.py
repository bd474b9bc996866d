"""Rolls on the tables that a campaign's rules bring to every battle, and gives what they bring."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count

from rules.core.battle_tables import BattleTable
from rules.core.campaign_rules import rules_in_force
from rules.core.dice import parse_dice
from rules.core.ruleset import Rules
from rules.core.tables import Row, Table
from rules.core.traits import Effect
from rules.effects.rolls import RollOn
from rules.running.battle import Battle, Event, Force
from rules.running.open_rows import try_row
from rules.running.scope import Scope
from rules.running.sequence import RuleSequence
from rules.scenarios.scenario import Scenario

# Far above any printed table: it keeps a mistyped house rule from asking for dice without end.
MOST_EVENTS = 60
# It begins the key of each roll made for the whole battle. Its pages show what those gave.
SET_UP_KEY = "event/"
# Given a key, a label and dice, it says what they showed, or None while they are due.
Roller = Callable[[str, str, str], int | None]


def tables_at(moment: str, battle: Battle, rules: Rules) -> list[BattleTable]:
    """A table that two rules bring is rolled on once, and as the scenario says if it is one."""
    brought = {
        rolling.table: rolling
        for rule in rules_in_force(rules)
        for rolling in rule.battle_tables
        if rolling.at == moment and rolling.holds_in(battle.scenario)
    }
    if scenario := rules.find(Scenario, battle.scenario):
        brought |= {own.table: own for own in scenario.battle_tables if own.at == moment}
    return [brought[table] for table in sorted(brought)]


def row_of(event: Event, rules: Rules) -> Row:
    return next(row for row in rules.get(Table, event.table).rows if row.slug == event.row)


def event_words(event: Event, battle: Battle, rules: Rules) -> str:
    row = row_of(event, rules)
    whose = f" ({battle.force(event.warband).name})" if event.warband else ""
    text = rules.treasure.reworded(row.text)
    return f"{row.name}{whose}: {text}" if text else f"{row.name}{whose}."


def events_in_words(battle: Battle, rules: Rules) -> list[str]:
    return [event_words(event, battle, rules) for event in (*battle.set_up_events, *battle.events)]


def _rolls_again(effect: Effect, table: Table) -> bool:
    """Such a roll is the battle's too, and not one for each warband to make."""
    return isinstance(effect, RollOn) and effect.table == table.slug


@dataclass
class TableRoll:
    """One warband's dice, or the whole battle's, for one table at one moment."""

    rolling: BattleTable
    battle: Battle
    rules: Rules
    roll: Roller
    force: Force | None
    turn: int = 0
    events: list[Event] = field(default_factory=list)
    # By the key of the dice that gave it, each result's row.
    rows: dict[str, Row] = field(default_factory=dict)

    def run(self, room: int) -> None:
        """`room` is how many more results the battle may have."""
        rolling = self.rolling
        for key, name in self._rollers():
            if room <= 0:
                return
            label = f"{name}: does anything happen?" if name else "Does anything happen?"
            if not rolling.chance or self.roll(f"{key}/chance", label, "D6") in rolling.chance:
                self._roll_on_it(key, rolling.exclude)
                room -= 1

    def _rollers(self) -> Iterator[tuple[str, str]]:
        if self.force is None or self.rolling.rolled_for == "warband":
            yield "all", ""
            return
        groups: dict[str, str] = {}
        for model in self.force.fighters:
            if self.battle.standing(model.id):
                groups.setdefault(model.group, model.name)
        yield from groups.items()

    def _roll_on_it(self, key: str, exclude: tuple[str, ...]) -> None:
        table = self.rules.get(Table, self.rolling.table)
        marks = {mark for force in self.battle.forces for mark in force.marks}
        foretold = [omen.row for omen in self.rolling.foretold if omen.mark in marks]
        fated = [row for row in table.rows if row.slug in foretold and not self.rows]
        for attempt in count():
            if fated:
                row = fated[0]
                break
            label = f"{table.name}, again" if attempt else table.name
            if (roll := self.roll(f"{key}/{attempt}", label, table.dice)) is None:
                return
            row = table.row_for(roll)
            if row.slug not in exclude:
                break
        self.rows[f"{key}/{attempt}"] = row
        if (warband := self._falls_on(row, key)) is None:
            return
        roller = self.force.warband if self.force else ""
        self.events.append(
            Event(table=table.slug, row=row.slug, warband=warband, turn=self.turn, roller=roller)
        )
        for index, effect in enumerate(row.effects):
            if isinstance(effect, RollOn) and _rolls_again(effect, table):
                times = self.roll(f"{key}/{index}/times", "How many more", effect.times)
                for number in range(times or 0):
                    if len(self.events) < MOST_EVENTS:
                        self._roll_on_it(
                            f"{key}/{index}-{number}", (*effect.exclude, *self.rolling.exclude)
                        )

    def _falls_on(self, row: Row, key: str) -> str | None:
        """Empty for every warband, and None while dice are due."""
        if row.slug not in self.rolling.for_one:
            return self.force.warband if self.force and row.slug in self.rolling.for_roller else ""
        left = list(self.battle.forces)
        for attempt in count():
            if len(left) == 1:
                break
            dice = [
                self.roll(f"{key}/lot-{attempt}/{f.warband}", f"{f.name}: the lowest gets it", "D6")
                for f in left
            ]
            rolled = [die for die in dice if die is not None]
            if len(rolled) < len(left):
                return None
            left = [force for force, die in zip(left, rolled, strict=True) if die == min(rolled)]
        return left[0].warband


def rollers(rolling: BattleTable, battle: Battle) -> list[Force | None]:
    if rolling.rolled_for == "battle":
        return [None]
    return [force for force in battle.forces if not force.routed]


def most_results(rolling: BattleTable, roll: Roller) -> int | None:
    if rolling.most == "0":
        return MOST_EVENTS
    most = roll("most", "How many there can be", rolling.most)
    return None if most is None else min(most, MOST_EVENTS)


def most_possible(rolling: BattleTable, rules: Rules) -> int:
    """How many results the table can give, with the further ones that a result can bring."""

    def highest(amount: str) -> int:
        dice = parse_dice(amount)
        return max(map(dice.amount, dice.rolls))

    table = rules.get(Table, rolling.table)
    effects = (effect for row in table.rows for effect in row.effects)
    further = [e.times for e in effects if isinstance(e, RollOn) and _rolls_again(e, table)]
    most = highest(rolling.most) * (1 + max(map(highest, further), default=0))
    return min(most, MOST_EVENTS) if rolling.most != "0" else MOST_EVENTS


def roll_at_set_up(sequence: RuleSequence, battle: Battle) -> tuple[Event, ...]:
    events: list[Event] = []
    for rolling in tables_at("set_up", battle, sequence.rules):
        events += _roll_before(sequence, battle, rolling)
    return tuple(events)


def _roll_before(sequence: RuleSequence, battle: Battle, rolling: BattleTable) -> list[Event]:
    rules, events = sequence.rules, list[Event]()
    name = rules.name_of("table", rolling.table)

    def roller(key: str, about: str) -> Roller:
        def roll(part: str, label: str, dice: str) -> int:
            prompt = label if label.startswith(name) else f"{name}. {label}"
            help = f"It does {rolling.chance_words}." if part.endswith("/chance") else ""
            return sequence.roll(
                f"{key}/{part}", dice, prompt, about=about, help=help, flexible=False
            )

        return roll

    most = most_results(rolling, roller(f"{SET_UP_KEY}{rolling.table}", "")) or 0
    for force in rollers(rolling, battle):
        key = f"{SET_UP_KEY}{rolling.table}/{force.warband if force else 'battle'}"
        draw = TableRoll(rolling, battle, rules, roller(key, force.name if force else ""), force)
        draw.run(most - len(events))
        for part, row in draw.rows.items():
            outcome = rules.treasure.reworded(row.text)
            sequence.explain(f"{key}/{part}", table=rolling.table, row=row.name, outcome=outcome)
        events += draw.events
    return events


def apply_events(sequence: RuleSequence, events: tuple[Event, ...]) -> None:
    """Gives the sequence's warband what these bring it."""
    warband, times = sequence.roster.id, dict[tuple[str, str], int]()
    for event in events:
        if event.warband in ("", warband):
            table, row = sequence.rules.get(Table, event.table), row_of(event, sequence.rules)
            own = tuple(effect for effect in row.effects if not _rolls_again(effect, table))
            number = times[table.slug, row.slug] = times.get((table.slug, row.slug), 0) + 1
            scope = Scope(sequence, f"brought/{table.slug}/{warband}/{number}")
            try_row(scope, table, row.but(effects=own))


def objections_to_events(battle: Battle, rules: Rules) -> Iterator[str]:
    """What a report may not say happened during the battle."""
    brought = {rolling.table: rolling for rolling in tables_at("turn", battle, rules)}
    warbands = {force.warband for force in battle.forces}
    for event in battle.events:
        rolling = brought.get(event.table)
        if rolling is None:
            yield f"This battle has no rolls on “{event.table}”."
            continue
        table = rules.get(Table, event.table)
        row = next((row for row in table.rows if row.slug == event.row), None)
        most = most_possible(rolling, rules)
        if row is None:
            yield f"{table.name} has no result “{event.row}”."
        elif row.slug not in (*rolling.for_one, *rolling.for_roller):
            if event.warband:
                yield f"{row.name} is for every warband, and not for one."
        elif event.warband not in warbands:
            yield f"{row.name} falls on one warband. Say which."
        if sum(other.table == event.table for other in battle.events) > most:
            yield f"A battle has at most {most} results of {table.name}."
