"""A roster's column, read and written group by group, since an entry changes few of them.

The text is the same as that of the roster dumped whole.
"""

import re
from contextlib import suppress
from functools import lru_cache
from json import JSONDecoder

from campaigns.models.typed_json import TypedJSON
from rules.core.roster import Group, Roster

# Only plain values come before a roster's groups, and the first is its id.
_OPENING = re.compile(r'(\{"id":"[^"]*")[^{\[]*,"groups":\[(?=\{)')
_FIELDS = list(Roster.model_fields)
_BEFORE_GROUPS = set(_FIELDS[: _FIELDS.index("groups")])
_AFTER_GROUPS = set(_FIELDS[_FIELDS.index("groups") + 1 :])
_DECODER = JSONDecoder()
# The key of a group's text in its `worked_out`.
_TEXT = "json"


class RosterJSON(TypedJSON[Roster]):
    """A group whose text is as in the roster read last is the same object, with all it knows."""

    def _parse(self, text: str) -> Roster:
        if opening := _OPENING.match(text):
            with suppress(ValueError, RecursionError):
                groups, end = _read_groups(text, opening.end(), _read_last(opening[1]))
                if text.startswith("]", end):
                    return super()._parse(f"{opening[0]}{text[end:]}").but(groups=groups)
        # If it has a fault, the error must say where that is in the whole.
        return super()._parse(text)

    def dump(self, value: Roster) -> str:
        if not value.groups:
            return super().dump(value)
        before, after = (
            value.model_dump_json(include=fields, exclude_defaults=True)[1:-1]
            for fields in (_BEFORE_GROUPS, _AFTER_GROUPS)
        )
        groups = f'"groups":[{",".join(map(_text_of, value.groups))}]'
        return f"{{{','.join(filter(None, (before, groups, after)))}}}"


@lru_cache(maxsize=10)
def _read_last(roster_id: str) -> list[tuple[str, Group]]:
    """The groups of the last text that was read of this roster. Each reading replaces them."""
    return []


def _read_groups(
    text: str, start: int, read_last: list[tuple[str, Group]]
) -> tuple[tuple[Group, ...], int]:
    """The groups that the text lists from `start` on, and where the last of them ends."""
    known, end = tuple(read_last), start - 1
    read: list[tuple[str, Group]] = []
    while not read or text.startswith(",", end):
        start = end + 1
        same = (pair for pair in known if text.startswith(pair[0], start))
        own, group = next(same, None) or _read_group(text, start)
        read.append((own, group))
        end = start + len(own)
    read_last[:] = read
    return tuple(group for _, group in read), end


def _read_group(text: str, start: int) -> tuple[str, Group]:
    own = text[start : _DECODER.raw_decode(text, start)[1]]
    group = Group.model_validate_json(own)
    group.worked_out[_TEXT] = own
    return own, group


def _text_of(group: Group) -> str:
    return group.worked_out.get(_TEXT) or group.model_dump_json(exclude_defaults=True)
