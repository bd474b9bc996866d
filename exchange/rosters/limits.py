"""How large a roster file may be. Each limit is well above what a club brings."""

from rules.core.refusal import Refusal

FILE_BYTES = 2 * 2**20
UNPACKED_BYTES = 10 * 2**20
# Of a whole club at once: the warbands, and the bytes of all their files.
ROSTERS = 50
CLUB_BYTES = 10 * 2**20
NESTING = 64
YAML_ALIASES = 50
YAML_PARTS = 20_000
# In an XML file, or in all the files of a zip or a workbook.
XML_TAGS = 200_000
WARRIORS = 200
# Items, skills, spells and injuries: on one line or in the stash, and on all models together.
THINGS_ON_A_LINE = 200
THINGS = 2000
ROWS = 2000
COLUMNS = 100
SHEETS = 20
LARGEST_NUMBER = 1_000_000
# For a figure that can be below nothing, as the gold of a warband in debt is.
LOWEST_NUMBER = -LARGEST_NUMBER


def too_deep() -> Refusal:
    return Refusal(f"The file is nested more than {NESTING} levels deep, which no roster is.")


def check_tags(*files: bytes) -> None:
    if sum(file.count(b"<") for file in files) > XML_TAGS:
        raise Refusal(f"The file holds over {XML_TAGS:,} XML tags, far more than a roster needs.")


def check_rosters(count: int) -> None:
    if count > ROSTERS:
        raise Refusal(f"That is over {ROSTERS} rosters, the most that can be read at once.")


def check_warriors(count: int) -> None:
    if count > WARRIORS:
        raise Refusal(f"That makes over {WARRIORS} warriors, the most that a roster may have.")


def check_things(count: int, place: str, most: int = THINGS_ON_A_LINE) -> None:
    if count > most:
        raise Refusal(f"{place}: there are over {most} items, skills or injuries.")
