"""Keeps a restore from using a revision twice. Workers' caches and open pages know states by it."""

from contextlib import closing
from pathlib import Path

from mordheim_site.storage.sqlite_files import open_file, table_names

RAISED = {
    "campaigns_campaign": """
        UPDATE main.campaigns_campaign AS restored
        SET revision = replaced.revision + 1, news_revision = replaced.revision + 1
        FROM present.campaigns_campaign AS replaced
        WHERE replaced.id = restored.id AND replaced.revision > restored.revision
    """,
    "battles_battle": """
        UPDATE main.battles_battle AS restored SET revision = replaced.revision + 1
        FROM present.battles_battle AS replaced
        WHERE replaced.id = restored.id AND replaced.revision > restored.revision
    """,
}


def carry_on_revisions(*, present: Path, restored: Path) -> None:
    with closing(open_file(restored)) as database:
        database.execute("ATTACH ? AS present", [str(present)])
        for table in RAISED.keys() & set(table_names(database, "present")):
            database.executescript(RAISED[table])
