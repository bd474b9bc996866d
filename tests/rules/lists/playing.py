"""Plays a warband at random, with no database."""

from contextlib import suppress

from mordheim_site.demo.player import random_reply
from rules.aftermath.captives import SettleCaptive, fates_for
from rules.aftermath.corpses import ClaimCorpse, claims
from rules.aftermath.resolver import aftermath
from rules.changes.warriors import Captured, WarriorLeft
from rules.core.catalogue import WarbandList
from rules.core.refusal import Refusal
from rules.core.roster import Captor, Roster
from rules.market.closing import CloseMarket
from rules.market.founding import found, new_roster
from rules.market.options import TakeOption, openings
from rules.market.recruiting import Hire
from rules.market.wyrdstone import SellWyrdstone
from rules.running.answering import answer
from rules.running.battle import Battle, Casualty
from rules.running.sequence import Inputs, resolve
from rules.running.subject import Subject
from rules.scenarios.forces import force_of
from rules.scenarios.muster import begin
from tests.scripting import built_in


def at_random(run, roster, random, **inputs):
    inputs = Inputs(roster, built_in(), draft=str(random.random()), **inputs)
    answers, outcome = {}, resolve(run, inputs, {})
    while outcome.questions:
        reply = random_reply(outcome, random)
        answers, outcome = answer(lambda given: resolve(run, inputs, given), answers, reply)
    assert Roster.model_validate(outcome.roster.stored()) == outcome.roster
    return outcome.roster


def starter(slug, random, id="ours"):
    roster = new_roster(id, id.title(), built_in().get(WarbandList, slug), built_in())
    return at_random(lambda sequence: found(sequence, starter=True), roster, random)


def fight(roster, enemy, random):
    """A Skirmish in which about a third of each side goes out of action, and its aftermath."""
    forces = [force_of(side, built_in(), team) for team, side in enumerate((roster, enemy))]
    records = [Battle(id=f"battle-{roster.battles}", scenario="skirmish", forces=forces)]
    start = records[0]
    roster = at_random(
        lambda s: records.append(begin(s, start)), roster, random, battle=start, others=(enemy,)
    )
    record, results = records[-1], random.sample(["won", "lost"], 2)
    casualties = [
        Casualty(
            warrior=model.id, by_warrior=random.choice(foe.fighters).id, by_warband=foe.warband
        )
        for own, foe in (record.forces, record.forces[::-1])
        for model in own.models
        if foe.fighters and random.random() < 1 / 3
    ]
    forces = [
        force.but(result=result) for force, result in zip(record.forces, results, strict=True)
    ]
    record = record.but(forces=tuple(forces), casualties=tuple(casualties))
    return at_random(aftermath, roster, random, battle=record)


def trade(roster, enemy, random):
    """Tries what its own rules offer, on a captive and a dead enemy too, and then a hire."""
    rules = built_in()
    hero, lad = enemy.heroes[-1].members[0], enemy.henchmen[0].members[0]
    held = Captured(
        warrior=hero.id, name=hero.name, captor=Captor(warband=roster.id, name=roster.name)
    )
    bereft = WarriorLeft(warrior=lad.id, name=lad.name, fate="dead").apply(
        held.apply(enemy).but(phase="market")
    )
    who = {"owner": enemy.id, "captor": roster.id, "warrior": hero.id, "name": hero.name}
    fates = fates_for(Subject(bereft, rules, hero.id), roster)
    actions = [
        SellWyrdstone(shards=1),
        *(SettleCaptive(fate=fate.perk.slug, **who) for fate in fates),
        *(
            ClaimCorpse(corpse=c.corpse, option=c.option.slug)
            for c in claims(roster, Subject(enemy, rules, lad.id))
        ),
        *(
            TakeOption(
                warrior=o.warrior_id,
                option=o.option.slug,
                number=5,
                rival=enemy.id if o.option.rival else "",
            )
            for o in openings(roster, rules)
        ),
        Hire(unit=random.choice(rules.get(WarbandList, roster.type).units).slug),
        CloseMarket(),
    ]
    for action in actions:
        with suppress(Refusal):
            action.title(roster, rules)
            roster = at_random(action.attempt, roster, random, others=(bereft,))
    return roster
