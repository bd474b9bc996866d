"""A roster typed out for a forum or a chat, such as our own text export."""

import re
from typing import Any, Literal

from exchange.rosters import limits
from exchange.rosters.fields import Value, at, clip, notes, plain_key, with_count
from exchange.rosters.listing import Injury, Listing, ListingLine, Person
from exchange.rosters.names import last_bracketed
from rules.core.refusal import Refusal
from rules.core.values import STATS, Role

# The second and last lines of our own export.
_OUR_TOTALS = re.compile(r"Rating -?\d+ \| \d+ warriors? \| -?\d+ gc \| ")
ENDING = "End of roster"
_SECTIONS: dict[str, Role] = {
    **dict.fromkeys(("heroes", "hero"), "hero"),
    **dict.fromkeys(("henchmen", "henchmengroups"), "henchman"),
    **dict.fromkeys(("hiredswords", "hirelings"), "hired_sword"),
    "dramatispersonae": "persona",
}
_LISTS = {
    **dict.fromkeys(("equipment", "weapons", "armour", "armor", "gear", "wargear"), "gear"),
    **dict.fromkeys(("skills", "mutations", "rules", "specialrules"), "abilities"),
    **dict.fromkeys(("magic", "spells", "prayers"), "spells"),
    "injuries": "injuries",
    "skilllists": "skill_lists",
}
# A warband can be in debt.
_LEAST = {"gold": limits.LOWEST_NUMBER}
_FIGURES = {
    "gold": r"gold(?: crowns)?|gc|crowns|treasury",
    "shards": r"wyrdstones?(?: shards?)?|shards?(?: of wyrdstone)?|treasures?",
    "rating": r"(?:warband )?rating",
    "size": r"warriors?|models?",
}
_NUMBER = r"-?\d[\d.,]{0,12}"
_MARKUP = re.compile(r"(?i)\[/?(?:b|i|u|code|quote)\]|\*\*|^(?:[-•*#>]+ )")
_PROFILE = re.compile(r"(?i)\bM ?:? ?\S{1,6},? WS ?:? ?\S.*")
_VALUE = r"(?:\d?D\d|\d{1,2}(?:\"|/\d{1,2})?|[-–*])"
# Army Builder has a count before the nine, and a save, sometimes experience, and a cost after.
_ROW = re.compile(
    rf"(?P<title>.*?) ?(?P<values>(?:(?<!\S)(?:{_VALUE}|\d\+|\d{{3}})(?: |$)){{9,13}})"
)
_XP = re.compile(
    r"(?i)[,;]? ?[\[(]?(?:(\d{1,6}) ?e?xp\b|\b(?:e?xp|experience):? ?\(?x?(\d{1,6}))[\])]?"
)
_MISSES = re.compile(r"(?i)misses (\d{1,2}) games?")
_ABSENCE = re.compile(r"(?i)captive of |misses \d|laid up$|short of equipment|cannot fight \(")
_HEADINGS = " ".join(STATS).lower()


def _text(row: Value) -> str:
    return _MARKUP.sub("", row.text()).strip()


def recognises(rows: list[Value]) -> bool:
    texts = [clip(_text(row), 400) for row in rows]
    return any(
        plain_key(text) == "heroes" or _PROFILE.search(text) or _HEADINGS in text.lower()
        for text in texts
    )


def read(rows: list[Value]) -> Listing:
    reader = _TextReader()
    for row in rows:
        if text := _text(row):
            reader.take(Value(text, row.place))
    return reader.listing()


def _name_and_type(text: str) -> tuple[str, str]:
    """From "Name (Type)", "Name - Type" or "Name, Type". The type is empty if none is given."""
    name, type = last_bracketed(text)
    if name not in ("", text):
        return name, type
    parted = re.fullmatch(r"(.+)(?: [-–—] |, )(.+)", text)
    return (parted[1], parted[2]) if parted else (text, "")


class _TextReader:
    def __init__(self) -> None:
        self.name = self.type = ""
        self.figures: dict[str, int] = {}
        self.role: Role | Literal[""] = ""
        self.in_section = self.in_notes = self.is_ours = self.ended = False
        self.entries: list[tuple[str, dict[str, Any]]] = []
        self.stash: list[str] = []
        self.notes: list[str] = []
        self.warnings: list[str] = []

    def take(self, row: Value) -> None:
        text, key = row.line(), plain_key(row.line())
        self.is_ours |= bool(_OUR_TOTALS.match(text))
        if self.ended:
            self.warnings.append(f"{row.place} is after the end, and not read: “{clip(text)}”.")
        elif key == plain_key(ENDING):
            self.ended = True
        elif key in _SECTIONS:
            self.role, self.in_section, self.in_notes = _SECTIONS[key], True, False
        elif self.in_notes:
            self.notes.append(row.text())
        elif _HEADINGS in text.lower():
            return
        elif not (self._figures(row) or self._labelled(row) or self._profile(row)):
            self._plain(row)

    def _figures(self, row: Value) -> bool:
        """Such as "Rating 110 | 62 gc" or "Gold: 62"."""
        stated = {}
        for part in re.split(r" ?[|;·] ?|, ", row.line()):
            for name, words in _FIGURES.items():
                pattern = rf"(?i)(?:{words}):? ?({_NUMBER})(?: ?gc)?|({_NUMBER}) ?(?:{words})"
                if figure := re.fullmatch(pattern, part):
                    stated[name] = Value(figure[1] or figure[2], row.place)
                    break
            else:
                return False
        # Among the henchmen, "3 Warriors" is a group.
        if self.in_section and list(stated) == ["size"]:
            return False
        for name, value in stated.items():
            self.figures[name] = value.number(least=_LEAST.get(name, 0))
        return True

    def _labelled(self, row: Value) -> bool:
        label, colon, rest = row.text().partition(":")
        key, value = plain_key(label), Value(rest.strip(), row.place)
        if not colon:
            return False
        if key in ("warband", "warbandname", "name") and not self.entries:
            self.name, type = _name_and_type(value.line())
            self.type = type or self.type
        elif key in ("type", "warbandtype") and not self.entries:
            self.type = value.line()
        elif key == "stash":
            self.stash += value.items()
        elif key in ("notes", "note"):
            self.in_notes = True
            self.notes.append(value.text())
        elif key in _LISTS and self.entries:
            self._hold(_LISTS[key], value)
        elif key in ("conditions", "healingeffects"):
            self.notes.append(row.text())
            self.warnings.append(f"“{clip(row.text())}” goes in the notes, and has no effect here.")
        elif self.entries and self.entries[-1][1]["count"] > 1 and _PROFILE.match(value.line()):
            return self._member(label, value)
        else:
            return False
        return True

    def _hold(self, part: str, value: Value) -> None:
        entry = self.entries[-1][1]
        if xp := _XP.search(value.line()):
            entry["xp"] = int(xp[1] or xp[2])
            value = Value(_XP.sub("", value.text()), value.place)
        entry[part] = [*entry.get(part, ()), *value.items()]
        limits.check_things(len(entry[part]), value.place)

    def _member(self, name: str, value: Value) -> bool:
        """One who differs from his group: "Otto: M3 WS3 …; Injuries: Leg Wound; Misses 1 game"."""
        entry = self.entries[-1][1]
        if "stats" not in entry:
            return False
        injuries, misses = (
            re.search(r"Injuries:([^;]*)", value.line()),
            _MISSES.search(value.line()),
        )
        names = Value(injuries[1], value.place).items() if injuries else []
        with at(value.place):
            person = Person(
                name=clip(name),
                injuries=tuple(Injury(name=injury) for injury in names),
                games_to_miss=int(misses[1]) if misses else 0,
            )
        entry["people"] = [*entry.get("people", ()), person]
        return True

    def _profile(self, row: Value) -> bool:
        """On a line of its own, or after the warrior's name."""
        text, count, xp = row.line(), None, None
        if labelled := _PROFILE.search(text):
            title, stats = text[: labelled.start()], Value(labelled[0], row.place).profile()
            if stated := _XP.search(labelled[0]):
                xp = int(stated[1] or stated[2])
        elif bare := _ROW.fullmatch(text):
            title, values = bare["title"], [Value(v, row.place) for v in bare["values"].split()]
            if len(values) in (10, 11) and title:
                raise row.wrong("nine characteristics, or a count, nine, a save and a cost")
            if len(values) > 11:
                count = values.pop(0).number(least=1)
                xp = values[10].number() if len(values) == 12 else None
            stats = {s: value.characteristic() for s, value in zip(STATS, values, strict=False)}
        else:
            return False
        title = title.strip(" :,-–—")
        if title and plain_key(title) not in ("stats", "profile"):
            self._begin(title, row.place)
        elif not self.entries or "stats" in self.entries[-1][1]:
            raise row.wrong("the warrior's name and type above his characteristics")
        stated_too = {key: value for key, value in (("count", count), ("xp", xp)) if value}
        self.entries[-1][1].update(stats=stats, **stated_too)
        return True

    def _plain(self, row: Value) -> None:
        text = row.line()
        entry = self.entries[-1][1] if self.entries else None
        name, type = _name_and_type(_XP.sub("", text).strip())
        if not self.name and not self.in_section:
            self.name, self.type = name, type or self.type
        elif not self.type and not self.in_section and not entry:
            self.type = text
        elif entry and _ABSENCE.match(text):
            misses = _MISSES.search(text)
            entry["games_to_miss"] = int(misses[1]) if misses else 0
            entry["captive"] = text.lower().startswith("captive")
        elif entry and (xp := _XP.fullmatch(text)):
            entry["xp"] = int(xp[1] or xp[2])
        elif entry and ";" in text:
            self._hold("gear", row)
        elif name and not text.endswith(".") and (":" not in text or _XP.search(text)):
            self._begin(text, row.place)
        else:
            self.warnings.append(f"{row.place} is not read: “{clip(text)}”.")

    def _begin(self, title: str, place: str) -> None:
        xp = _XP.search(title)
        title, leads = re.subn(r"(?i), leader(?=\)|$)", "", _XP.sub("", title).strip())
        name, type = _name_and_type(title)
        if re.fullmatch(r"(?i)x? ?\d+ ?x?", type):
            name, type = title, ""
        type, count = with_count(type) if type else ("", None)
        if count is None:
            name, count = with_count(name) if self.role != "hero" else (name, None)
        entry = {
            "name": clip(name or type),
            "type": clip(type or name),
            "role": self.role,
            "count": 1 if count is None else count,
            "abilities": ["Leader"] if leads else [],
        }
        self.entries.append((place, entry | ({"xp": int(xp[1] or xp[2])} if xp else {})))
        limits.check_warriors(len(self.entries))

    def _check_whole(self, lines: list[ListingLine]) -> None:
        """Other writers count their warriors in ways of their own, so only ours is refused."""
        size = sum(line.count for line in lines if line.role not in ("hired_sword", "persona"))
        stated, unfinished = self.figures.get("size", size), self.is_ours and not self.ended
        counts = f"The text counts {stated} warriors and lists {size}"
        if unfinished and size < stated:
            raise Refusal(f"{counts}, so it was cut off. Copy all of it, down to “{ENDING}”.")
        if unfinished:
            self.warnings.append(f"The last line, “{ENDING}”, is missing: the text may be cut off.")
        if size != stated:
            cut = size < stated and not self.ended
            self.warnings.append(f"{counts}, so it may be cut off." if cut else f"{counts}.")

    def listing(self) -> Listing:
        lines = []
        for place, entry in self.entries:
            with at(place):
                injuries = [Injury(name=name) for name in entry.get("injuries", ())]
                lines.append(ListingLine.model_validate(entry | {"injuries": injuries}))
            if "xp" not in entry:
                self.warnings.append(f"{place} gives {entry['name']} no experience, so it is 0.")
        self._check_whole(lines)
        return Listing(
            format="pasted text",
            name=clip(self.name or "Unnamed warband"),
            type=clip(self.type or self.name or "Unknown"),
            gold=self.figures.get("gold"),
            shards=self.figures.get("shards"),
            lines=tuple(lines),
            stash=tuple(self.stash),
            notes=notes(*self.notes),
            stated_rating=self.figures.get("rating"),
            may_be_cut=not self.ended,
            warnings=tuple(self.warnings),
        )
