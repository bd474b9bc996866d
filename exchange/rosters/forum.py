"""A roster as plain text, to paste into a forum or a chat."""

from collections.abc import Iterator

from exchange.rosters.readers.pasted import ENDING
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.words import counted
from warbands.mentions import Mention
from warbands.sheet import Member, Sheet, SheetLine, ShownStat


def forum_text(roster: Roster, rules: Rules, chapter: int = 1) -> str:
    sheet = Sheet(roster, rules, chapter)
    text = [
        f"{roster.name} ({roster.type_name})",
        f"Rating {sheet.rating} | {counted(roster.size, 'warrior')} | {roster.gold} gc | "
        f"{rules.treasure.counted(roster.shards)}",
    ]
    for title, lines in sheet.sections.items():
        text += ["", title.upper()]
        for line in lines:
            text += ["", *_line(line)]
    rest = [
        *_listed("Stash", sheet.stash),
        *_listed("Healing effects", [Mention(held.name) for held in sheet.healing_effects]),
        *_listed("Conditions", [a.mention for a in sheet.conditions if not a.condition.cured]),
        *([f"Notes: {roster.notes}"] if roster.notes else []),
    ]
    return "\n".join([*text, *([""] if rest else []), *rest, "", ENDING]) + "\n"


def names(mentions: list[Mention]) -> list[str]:
    return [f"{m.count}x {m.name}" if m.count > 1 else m.name for m in mentions]


def _listed(label: str, mentions: list[Mention]) -> list[str]:
    return [f"{label}: {', '.join(names(mentions))}"] if mentions else []


def _profile(profile: tuple[ShownStat, ...]) -> str:
    return " ".join(f"{figure.characteristic.stat}{figure.shown}" for figure in profile)


def _health(member: Member) -> list[str]:
    injuries = [ailment.mention for ailment in member.ailments if not ailment.condition.cured]
    return [*_listed("Injuries", injuries), *filter(None, [member.absence])]


def _line(line: SheetLine) -> Iterator[str]:
    group = line.group
    size = f"{len(group.members)}x " if group.role == "henchman" else ""
    leader = ", leader" if line.leader else ""
    yield f"{group.name} ({size}{group.unit_name}{leader}), {group.xp} XP"
    details = [
        _profile(line.profile) + (f" Sv{line.save}+" if line.save else ""),
        *_listed("Equipment", [*line.weapons, *line.equipment]),
        *_listed("Skills", line.skills),
        *_listed("Magic", line.spells),
        *_listed("Mutations", line.mutations),
        *(_health(line.alone) if line.alone else []),
        *(
            f"{member.warrior.name}: {'; '.join([_profile(member.profile), *_health(member)])}"
            for member in line.exceptions
        ),
    ]
    yield from (f"  {detail}" for detail in details)
