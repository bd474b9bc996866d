"""The search and filters over a campaign's scenarios."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rules.core.ruleset import Rules
from rules.scenarios.scenario import Scenario

# The source of a scenario that names none.
OWN = "Our own"
PLAYERS = range(2, 9)


@dataclass(frozen=True)
class Filter:
    name: str
    label: str
    options: list[tuple[str, str]]
    value: str


@dataclass(frozen=True)
class ScenarioLine:
    scenario: Scenario
    setting: str
    source: str
    short_listed: bool

    @property
    def details(self) -> str:
        return " · ".join(filter(None, (self.scenario.players, self.setting, self.source)))


def setting_name(rules: Rules, slug: str) -> str:
    return rules.name_of("setting", slug).replace(" In ", " in ").replace(" Of ", " of ")


def listing(scenario: Scenario, rules: Rules) -> ScenarioLine:
    short_listed = scenario.slug in rules.options.short_list
    setting = setting_name(rules, scenario.setting)
    return ScenarioLine(scenario, setting, scenario.series or OWN, short_listed)


def _plain(text: str) -> str:
    return text.casefold().replace("’", "'")


class ScenarioFinder:
    """A filter whose value is not on its menu is left off."""

    def __init__(self, rules: Rules, values: Mapping[str, Any]) -> None:
        self.listings = [listing(scenario, rules) for scenario in rules.all(Scenario)]
        self.query = str(values.get("q", "")).strip()[:100]
        settings = {line.scenario.setting: line.setting for line in self.listings if line.setting}
        menus = {
            "players": [(str(count), str(count)) for count in PLAYERS],
            "setting": sorted(settings.items(), key=lambda option: option[1]),
            "source": sorted({(line.source, line.source) for line in self.listings}),
        }
        self.filters = [
            Filter(name, name.title(), menu, value if value in dict(menu) else "")
            for name, menu in menus.items()
            for value in [values.get(name, "")]
        ]

    @property
    def in_use(self) -> bool:
        return bool(self.query or any(menu.value for menu in self.filters))

    @cached_property
    def matches(self) -> list[ScenarioLine]:
        """The scenarios that match. Those with the words in their names come first."""
        players, setting, source = (menu.value for menu in self.filters)
        words = _plain(self.query).split()

        def has_words(text: str) -> bool:
            return all(word in _plain(text) for word in words)

        matches = [
            line
            for line in self.listings
            if not players or line.scenario.suits(int(players))
            if setting in ("", line.scenario.setting) and source in ("", line.source)
            if has_words(_searched(line))
        ]
        return sorted(matches, key=lambda line: not has_words(line.scenario.name))


def _searched(line: ScenarioLine) -> str:
    scenario = line.scenario
    names = [scenario.name, *(creature.name for creature in scenario.creatures)]
    names += (objective.name for objective in scenario.objectives)
    return " ".join([*names, scenario.text, scenario.source, line.setting, line.source])
