"""The headings of the editor's menus. A kind of part comes under that of its module."""

from collections.abc import Mapping

from rules.core.words import capital

# By module name, in the order of the menus. Any other module is headed by its own name.
_HEADINGS = {
    "warrior": "The warrior",
    "harm": "Injuries and cures",
    "cures": "Injuries and cures",
    "injuries": "Injuries and cures",
    "fate": "A warrior's fate",
    "profile": "Characteristics",
    "becoming": "A warrior's fate",
    "contagion": "Injuries and cures",
    "surgery": "Injuries and cures",
    "modifiers": "Numbers, bars and options",
    "privileges": "Numbers, bars and options",
    "bars": "Numbers, bars and options",
    "options": "Numbers, bars and options",
    "choices": "Rolls and choices",
    "paying": "Gold, experience and rewards",
    "enemies": "Captives and enemies",
    "rivals": "Captives and enemies",
    "rolls": "Rolls and choices",
    "heroes": "Rolls and choices",
    "loot": "Gold, experience and rewards",
    "bounties": "Gold, experience and rewards",
    "gains": "Gold, experience and rewards",
    "characteristics": "Advances and skills",
    "learning": "Advances and skills",
    "promotion": "Advances and skills",
    "growth": "Advances and skills",
    "kit": "Equipment",
    "finds": "Equipment",
    "items": "Equipment",
    "artefacts": "Equipment",
    "warband": "The warband",
    "recruits": "Recruits and hired swords",
    "hirelings": "Recruits and hired swords",
    "outsiders": "Recruits and hired swords",
    "hiring": "Recruits and hired swords",
    "battles": "Battles",
    "fighting": "Attack odds",
    "exploration": "Exploration",
    "trading": "The market",
}
_ORDER = list(dict.fromkeys(_HEADINGS.values()))


def topic_of(model: type) -> str:
    module = model.__module__.rpartition(".")[2]
    return _HEADINGS.get(module) or capital(module.replace("_", " "))


def by_topic(kinds: Mapping[str, type]) -> dict[str, list[str]]:
    """The kinds under each heading that has any."""
    menu: dict[str, list[str]] = {heading: [] for heading in _ORDER}
    for kind, model in kinds.items():
        menu.setdefault(topic_of(model), []).append(kind)
    return {heading: under for heading, under in menu.items() if under}
