"""Holds a campaign's upgraded past against what release 1 made of it."""

from pydantic import TypeAdapter

from battles.services.aftermath import resolve_aftermath
from battles.services.undo import recorded_answers
from campaigns.rulesets import load_rules
from rules.changes.base import Change
from rules.changes.market import Tallied
from rules.core.questions import Answer
from rules.core.roster import Roster
from rules.market.offers import offers
from rules.market.upkeep import bills
from rules.running.profile import profile
from rules.running.quantities import rating
from rules.running.sequence import Action, Inputs, resolve
from rules.running.subject import Subject
from rules.upgrading import format_1
from tests.formats.kept import kept_json
from warbands.models.warband import Snapshot

# Plays in which today's code rightly differs from release 1.
PUT_RIGHT = {
    "Embers 18": "an awakened hero keeps his experience",
    "Demo campaign 187": "a wolfcloak's test is its own effect; one die leaves no draft half done",
    "exploration-four-of-a-kind/graveyard": "it names its enemies by tag, for the newer lists",
    "foreign-wares/lamp-of-the-djinn": "a warband that can pay must take the Lamp or the Paw",
}


def snapshots_of(campaign):
    snapshots = Snapshot.objects.filter(warband__campaign=campaign).order_by("pk")
    return snapshots.select_related("entry__rule_set", "warband", "parent")


def figures(roster, rules):
    return {
        "gold": roster.gold,
        "shards": roster.shards,
        "rating": rating(roster, rules),
        "stash": [gear.name for gear in roster.stash],
        "fallen": [[fallen.name, fallen.fate] for fallen in roster.fallen],
        "warriors": {
            warrior.id: {
                "name": warrior.name,
                "xp": group.xp,
                "profile": profile(Subject(roster, rules, warrior.id)),
                "gear": [gear.name for gear in group.gear],
                "injuries": [wound.name for wound in warrior.open_conditions if wound.harmful],
            }
            for group, warrior in roster.warriors()
        },
        "upkeep": [[bill.warrior.id, bill.gold, bill.shards] for bill in bills(roster)],
        "offers": [
            [offer.finder, offer.item, offer.material, offer.price, offer.count, bool(offer.traits)]
            for offer in offers(roster, rules)
        ],
    }


def check_every_past_roster(campaign):
    kept = kept_json("figures-1")[campaign.name]
    for snapshot in snapshots_of(campaign):
        place = f"{snapshot.entry.number}/{snapshot.warband.uid}"
        today = figures(snapshot.roster, load_rules(snapshot.entry.rule_set))
        then = kept.pop(place)
        assert today == then, (place, {k: (v, then[k]) for k, v in today.items() if v != then[k]})
    assert not kept


def _was_recorded_then(change):
    """Release 1's market kept nothing of the battle's result."""
    return not (isinstance(change, Tallied) and change.name in ("won", "lost", "routed", "kills"))


def _difference(outcome, changes, *, may_add=False):
    """`changes` are those recorded, by warband."""
    if outcome.questions:
        return f"asks {outcome.questions[0].key}"
    for uid, recorded in changes.items():
        made = outcome.changes.get(uid, ())
        if all(map(_was_recorded_then, recorded)):
            made = tuple(filter(_was_recorded_then, made))
        if may_add:
            made = tuple(change for change in made if change in recorded)
        if made != recorded:
            lost = [change.stored() for change in recorded if change not in made]
            new = [
                change.stored() for change in outcome.changes.get(uid, ()) if change not in recorded
            ]
            return f"makes {new} in place of {lost}"
    return ""


def _allow_none(differences):
    unexplained = "\n".join(
        f"{play} {how}" for play, how in differences.items() if how and play not in PUT_RIGHT
    )
    assert not unexplained, unexplained


def check_every_aftermath(campaign):
    """Each is resolved again from its recorded answers."""
    battles = {battle.uid: battle for battle in campaign.battles.all()}
    differences = {}
    for snapshot in snapshots_of(campaign).filter(entry__kind="aftermath", in_force=True):
        entry = snapshot.entry
        answers = recorded_answers(entry)
        outcome = resolve_aftermath(battles[entry.battle], snapshot.parent.roster, answers)
        recorded = {snapshot.warband.uid: snapshot.changes}
        differences[f"{campaign.name} {entry.number}"] = _difference(outcome, recorded)
    assert differences
    _allow_none(differences)


def check_every_action(campaign):
    """Each is performed again, as a draft that held its answers would be."""
    differences = {}
    for number, play in kept_json("plays-1")["actions"][campaign.name].items():
        snapshots = list(snapshots_of(campaign).filter(entry__number=number))
        before = {snapshot.warband.uid: snapshot.parent.roster for snapshot in snapshots}
        entry = snapshots[0].entry
        inputs = Inputs(
            roster=before.pop(play["warband"]),
            rules=load_rules(entry.rule_set),
            draft=entry.key,
            chapter=entry.chapter,
            others=tuple(before.values()),
            waive=play["waive"],
        )
        action = Action.model_validate(format_1.action(play["action"]))
        outcome = resolve(action.attempt, inputs, recorded_answers(entry))
        recorded = {snapshot.warband.uid: snapshot.changes for snapshot in snapshots}
        differences[f"{campaign.name} {number}"] = _difference(outcome, recorded, may_add=True)
    _allow_none(differences)


def check_every_table_row(rules):
    plays = kept_json("plays-1")
    inputs = Inputs(Roster.model_validate(format_1.roster(plays["roster"])), rules, draft="kept")
    read_answers, read_changes = TypeAdapter(dict[str, Answer]), TypeAdapter(tuple[Change, ...])
    differences = {}
    for play in plays["rows"]:
        name = f"{play['action']['table']}/{play['action']['row']}"
        action = Action.model_validate(format_1.action(play["action"]))
        answers = read_answers.validate_python(format_1.answers(play["answers"]))
        recorded = {"ours": read_changes.validate_python(format_1.changes(play["changes"]))}
        differences[name] = _difference(resolve(action.attempt, inputs, answers), recorded)
    _allow_none(differences)
