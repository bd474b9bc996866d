"""Every row of every table that a setting or an optional rule leads to can be played."""

from random import Random

import pytest

from mordheim_site.demo.player import random_reply
from rules.authoring.parts import references
from rules.core.campaign_rules import CampaignRule
from rules.core.settings import Setting
from rules.core.tables import Table
from rules.running.answering import answer
from rules.running.open_rows import try_row
from rules.running.scope import Scope
from rules.running.sequence import Inputs, resolve
from tests.rules.settings.campaigning import veterans
from tests.scripting import battle, built_in, group, warband

pytestmark = pytest.mark.slow

CULT = "cult-of-the-possessed"
WARBANDS = (
    veterans(),
    warband(group("boss", "magister", of=CULT), group("lads", "brethren", of=CULT), of=CULT),
    warband(group("boss", "vampire", of="undead"), of="undead", gold=0),
)
BROUGHT = {slug for setting in built_in().all(Setting) for slug in setting.campaign_rules}
CHOICES = [
    *({"setting": setting.slug} for setting in built_in().all(Setting)),
    *(
        {"optional_rules": (rule.slug,)}
        for rule in built_in().all(CampaignRule)
        if rule.slug not in BROUGHT
    ),
]


def tables_of(rules):
    """Less those of Mordheim, which have tests of their own."""
    setting, usual = rules.get(Setting, rules.options.setting), rules.get(Setting, "mordheim")
    slugs = (*setting.campaign_rules, *rules.options.optional_rules)
    users = (setting, *(rules.get(CampaignRule, slug) for slug in slugs))
    named = {key for user in users for key in references(user)} - references(usual)
    return [rules.get(Table, slug) for kind, slug in sorted(named) if kind == "table"]


def played_at_random(run, inputs, random):
    def outcome_of(answers):
        return resolve(run, inputs, answers)

    answers, outcome = {}, outcome_of({})
    while outcome.questions:
        answers, outcome = answer(outcome_of, answers, random_reply(outcome, random))
    return outcome


@pytest.mark.parametrize("choice", CHOICES, ids=lambda choice: str(*choice.values()))
def test_every_row_can_be_played(choice):
    rules, random = built_in(**choice), Random(1)

    for table in tables_of(rules):
        for row in table.rows:
            for roster in WARBANDS if row.effects else ():

                def run(sequence, table=table, row=row):
                    try_row(Scope(sequence, "row"), table, row)

                inputs = Inputs(roster, rules, battle=battle(roster))
                after = played_at_random(run, inputs, random).roster
                assert min(after.gold, after.shards) >= 0, f"{table.slug}/{row.slug}"
