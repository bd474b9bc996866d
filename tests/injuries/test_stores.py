"""The tables are rows of this app's models, and those rows are what is played."""

import json

import pytest

from campaigns.models.rules import RuleVersion
from campaigns.rule_changes import change_rules
from campaigns.rulesets import digest, read_rules, store_rules
from injuries.models import HealingTerms, InjuryRow, InjuryTable
from rules.core.tables import Table
from tests.battles.club import Club, injury

pytestmark = pytest.mark.django_db


def version(slug):
    return RuleVersion.objects.get(slug=slug, current=True)


def test_the_injury_and_sawbones_tables_are_held_here_and_no_others():
    held = InjuryTable.objects.filter(version__current=True)
    topics = dict(held.values_list("version__slug", "topic"))
    rows = held.get(version__slug="henchman-injuries").rows.all()

    assert (topics["hero-injuries"], topics["limb-surgery"]) == ("hero_injuries", "sawbones")
    assert set(topics.values()) <= set(InjuryTable.Topic.values)
    assert [(row.low, row.high, row.name) for row in rows] == [(1, 2, "Dead"), (3, 6, "Unharmed")]
    assert "rows" not in json.loads(version("henchman-injuries").body)


def test_a_healing_effects_terms_are_columns():
    terms = HealingTerms.objects.get(version=version("ranaldi"))

    assert (terms.instalment, terms.most_instalments, terms.price) == (10, 3, 0)
    assert "instalment" not in json.loads(terms.version.body)


def test_every_version_reads_back_as_the_content_that_names_it():
    versions = list(RuleVersion.objects.filter(kind__in=["table", "healing_effect"]))

    assert [digest(rule.stored()) for rule in read_rules(versions)] == [v.digest for v in versions]


def test_the_same_content_is_stored_once():
    [table] = read_rules([version("hero-injuries")])
    rows = InjuryRow.objects.count()

    assert store_rules([table]) == [version("hero-injuries")]
    assert InjuryRow.objects.count() == rows


def test_an_aftermath_plays_the_rows_in_the_database():
    club = Club()
    table = club.campaign.rules.get(Table, "hero-injuries").but(name="Read From Its Rows")
    [stored] = store_rules([table])
    rest = [{"kind": "miss_games", "games": "4"}]
    InjuryRow.objects.filter(table=stored.pk, slug="full-recovery").update(effects=rest)
    change_rules(campaign=club.campaign, actor=club.arbiter, note="", publish=[table])

    club.fight(club.ours, club.theirs, out=["otto"], dice={injury("otto"): 41})

    assert club.roster().find("otto")[1].games_to_miss == 4


def test_a_table_with_no_rows_reads_back_with_none():
    empty = Table(slug="empty", name="Empty", topic="sawbones")

    assert read_rules(store_rules([empty])) == [empty]
