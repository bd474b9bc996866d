"""A site or a backup of any release opens whole, on the kind of database under test."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.formats.kept import HERE, unpacked

ASHES = """
from tests.formats.ashes import check_and_play_on
arbiter = User.objects.get(username="Agatha")
check_and_play_on(Campaign.objects.get(name="Ashes"), arbiter)
print(arbiter.check_password("twin-tailed"), Campaign.objects.count())
print(ApiToken.objects.count(), ShareLink.objects.count())
"""

# How many campaigns, tokens and share links each file holds.
ROWS = {"database-1": "3 4 2", "database-2": "5 4 3"}

EMBERS = """
from campaigns.rulesets import digest, read_rules
from tests.formats import embers, history
for name in ("Embers", "Demo campaign"):
    history.check_every_past_roster(Campaign.objects.get(name=name))
embers.check_and_play_on(Campaign.objects.get(name="Embers"), User.objects.get(username="Edda"))
versions = list(RuleVersion.objects.all())
assert [v.digest for v in versions] == [digest(rule.stored()) for rule in read_rules(versions)]
print(PendingImport.objects.get().listing.exact.name)
"""


@pytest.fixture
def backup(tmp_path):
    def unpack(name, *statements):
        path = tmp_path / "backup.sqlite3"
        path.write_bytes(unpacked(f"{name}.sqlite3.gz"))
        with closing(sqlite3.connect(path)) as database, database:
            for statement in statements:
                assert database.execute(statement).rowcount
        return path

    return unpack


@pytest.fixture
def released_site(new_site):
    """A site as release 1 left it, which this release has yet to start on."""

    def make(backup):
        site = new_site(MORDHEIM_DEBUG="true")
        site.data.mkdir()
        if site.database_url:
            command = [sys.executable, "-m", "tests.formats.released_site", backup]
            subprocess.run(command, cwd=HERE.parents[1], env=site.environment(), check=True)
        else:
            backup.rename(site.data / "mordheim.sqlite3")
        return site

    return make


@pytest.mark.parametrize(
    "name", sorted(path.name.partition(".")[0] for path in HERE.glob("database-*.sqlite3.gz"))
)
def test_a_backup_is_restored_and_plays_on(name, backup, new_site):
    site = new_site(MORDHEIM_DEBUG="true")

    site.run("restore", backup(name))

    assert site.python(ASHES).split() == ["True", *ROWS[name].split()]


def test_a_site_upgrades_itself_and_plays_on(backup, released_site):
    site = released_site(backup("embers-1"))

    assert "Everything agrees: 3 campaigns, 15 warbands, 230 entries" in site.run("verify").stdout
    assert site.python(EMBERS) == "Traders"


def test_a_history_that_was_edited_does_not_come_out_of_the_upgrade_sealed(backup, released_site):
    edits = (
        "UPDATE warbands_snapshot SET roster_json = replace(roster_json, 'Fritz', 'Franz')"
        " WHERE id = 1",
        "UPDATE warbands_snapshot SET changes_json = '{' WHERE id = 2",
        "UPDATE campaigns_entry SET title = 'Nothing happened' WHERE id = 5",
    )
    site = released_site(backup("embers-1", *edits))

    result = site.run("verify", status=1)

    said = result.stdout + result.stderr
    assert "Traders: entry 1 or its snapshot was altered" in said
    assert "Risen: entry 2 cannot be read" in said
    assert "Traders: entry 5 or its snapshot was altered" in said
    assert "3 problems found" in said


def test_two_versions_that_come_to_say_the_same_become_one(backup, released_site):
    """A second version of the Pirates spells out a default, and a battle was pinned to it."""
    twins = (
        "INSERT INTO campaigns_ruleversion (id, digest, kind, slug, name, body, built_in, current)"
        " SELECT 9000, 'twin', kind, slug, name, json_set(body, '$.text', ''), 0, 0"
        " FROM campaigns_ruleversion WHERE slug = 'pirates'",
        "INSERT INTO campaigns_ruleset (id, digest, options) VALUES (9000, 'twin', '{}')",
        "INSERT INTO campaigns_ruleset_versions (ruleset_id, ruleversion_id)"
        " SELECT 9000, iif(slug = 'pirates', 9000, ruleversion_id) FROM campaigns_ruleset_versions"
        " JOIN campaigns_ruleversion AS version ON version.id = ruleversion_id"
        " WHERE ruleset_id = (SELECT rule_set_id FROM campaigns_campaign WHERE name = 'Embers')",
        "UPDATE battles_battle SET rule_set_id = 9000 WHERE id = 1",
    )
    site = released_site(backup("embers-1", *twins))
    site.run("upgrade")

    counts = """
print(RuleVersion.objects.filter(slug="pirates", built_in=False).count())
print(len({battle.rule_set_id for battle in Battle.objects.filter(campaign__name="Embers")}))
"""
    assert site.python(counts).split() == ["1", "1"]
