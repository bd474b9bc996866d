"""Plays the rules against scripted dice, with no database."""

from functools import cache

from rulebook.built_in import shipped_rules
from rules.core.catalogue import Item, WarbandList
from rules.core.grades import GRADES
from rules.core.options import Options
from rules.core.roster import Gear, Group, Roster, Warrior
from rules.core.ruleset import Rules
from rules.running.answering import Reply, answer
from rules.running.battle import Battle, Casualty, Fighter, Force
from rules.running.profile import profile
from rules.running.sequence import Inputs, resolve
from rules.running.subject import Subject


@cache
def built_in(**options):
    return Rules(Options(**{"grades": GRADES, **options}), shipped_rules())


def play(run, roster, *script, rules=None, finished=True, **setting):
    """Answers the questions in the order asked. An option is given by its label or its value.

    `run` is an action, or a function of a `Sequence`. The script must be used up, and must
    finish the run unless `finished` is false.
    """
    setting = Inputs(roster, rules or built_in(), **setting)

    def outcome_of(answers):
        return resolve(getattr(run, "run", run), setting, answers)

    answers, outcome = {}, outcome_of({})
    for index, value in enumerate(script):
        assert outcome.questions, f"nothing asked for {script[index:]}"
        question = outcome.questions[0]
        reply = Reply({question.key: as_value(question, value)})
        answers, outcome = answer(outcome_of, answers, reply)
    assert not (finished and outcome.questions), f"still asking {outcome.questions[0]}"
    return outcome


def as_value(question, value):
    values = {option.label: option.value for option in question.options}
    if isinstance(value, list | tuple):
        return tuple(values.get(each, each) for each in value)
    return values.get(value, value)


def group(id, unit="champion", *, of="reikland", size=1, gear=(), stats=None, **fields):
    """A line of a built-in list. A hero's id is his group's; henchmen are "id-1", "id-2"..."""
    found = built_in().get(WarbandList, of).unit(unit)
    ids = [id] if found.hero else [f"{id}-{n + 1}" for n in range(size)]
    xp = fields.pop("xp", found.starting_xp)
    defaults = {
        "name": id.title(),
        "role": "hero" if found.hero else "henchman",
        "unit": unit,
        "unit_name": found.name,
        "base": {**found.profile, **(stats or {})},
        "rating": 20 if found.large else 5,
        "xp": xp,
        "settled_xp": xp,
        "gear": [item(slug, f"{id}-gear-{n}") for n, slug in enumerate(gear)],
        "members": [Warrior(id=each, name=each.title()) for each in ids],
    }
    return Group(id=id, **(defaults | fields))


def item(slug, id=None, **fields):
    return Gear(id=id or slug, item=slug, name=built_in().get(Item, slug).name, **fields)


def warband(*groups, of="reikland", id="ours", **fields):
    """In the market with 100 gc after one battle, led by the first warrior given."""
    defaults = {
        "name": id.title(),
        "type_name": built_in().get(WarbandList, of).name,
        "phase": "market",
        "battles": 1,
        "gold": 100,
        "leader": groups[0].members[0].id if groups else "",
    }
    return Roster(id=id, type=of, groups=groups, **(defaults | fields))


def force(roster, team=0, **fields):
    fighters = [
        Fighter(
            id=warrior.id,
            name=warrior.name,
            role=line.role,
            unit=line.unit,
            unit_name=line.unit_name,
        )
        for line, warrior in roster.warriors()
        if warrior.can_fight
    ]
    defaults = {"type": roster.type, "type_name": roster.type_name, "leader": roster.leader}
    return Force(
        warband=roster.id, name=roster.name, team=team, fighters=fighters, **(defaults | fields)
    )


def skaven():
    return warband(
        group("adept", "assassin-adept", of="skaven"),
        group("runner", "night-runner", of="skaven"),
        group("vermin", "verminkin", of="skaven", size=3),
        of="skaven",
        id="theirs",
    )


def battle(roster, *out, result="lost", by="runner", **fields):
    """A Skirmish against `skaven()`, in which the warriors named went out of action."""
    theirs = {"won": "lost", "lost": "won", "draw": "draw"}[result]
    defaults = {
        "scenario": "skirmish",
        "forces": [force(roster, 0, result=result), force(skaven(), 1, result=theirs)],
        "casualties": [
            Casualty(warrior=each, by_warrior=by, by_warband="theirs" if by else "") for each in out
        ],
    }
    return Battle(id="battle", **(defaults | fields))


def stats_of(roster, warrior_id, rules=None):
    return profile(Subject(roster, rules or built_in(), warrior_id))


def official(kind):
    """The lists or hirelings of the rulebook and its official supplements."""
    return [rule for rule in built_in().all(kind) if rule.grade in ("core", "1a")]
