"""The rules in force: options, and one version of every table, list and item."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any, ClassVar, TypeVar, TypeVarTuple, cast

from pydantic import Field

from rules.core.options import Options
from rules.core.refusal import Refusal
from rules.core.treasure import Treasure
from rules.core.values import Name, Slug, Text, Variant, compacted

# A rule's kind and slug.
Key = tuple[str, str]


class Rule(Variant):
    """Anything that is published, versioned and carried in rule packs."""

    # What one is called on the screen, in lower case.
    noun: ClassVar[str]

    slug: Slug = Field(min_length=1)
    name: Name
    text: Text = Field("", title="Description")
    source: Text = Field("", title="Published in")

    @property
    def key(self) -> Key:
        return self.kind, self.slug


# The app reads built-in rules of any other kind itself, without any rule naming them.
OPTIONAL_KINDS = (
    "bounty", "campaign_rule", "counter", "hireling", "item", "mutation", "race", "scenario",
    "scenario_table", "scoring", "skill", "skill_list", "spell_list", "warband", "map",
    "battle_rule",
)  # fmt: skip

R = TypeVar("R", bound=Rule)
T = TypeVar("T")
Details = TypeVarTuple("Details")


@dataclass
class Unread:
    """A stored rule, parsed when it is first used. A campaign uses few of those that it holds."""

    kind: str
    slug: str
    name: str
    stored: Callable[[], dict[str, Any]]

    @cached_property
    def rule(self) -> Rule:
        return compacted(Rule.model_validate(self.stored()))


def parsed(rule: Rule | Unread) -> Rule:
    return rule.rule if isinstance(rule, Unread) else rule


class Rules:
    """`spare` rules are what today's code may ask for and these lack. They are never listed."""

    def __init__(
        self, options: Options, rules: Iterable[Rule | Unread], spare: Iterable[Rule] = ()
    ) -> None:
        self.options = options
        self._spare = tuple(spare)
        self._kinds: dict[str, dict[str, Rule | Unread]] = {kind: {} for kind in Rule.kinds}
        latest = {(rule.kind, rule.slug): rule for rule in rules}
        for rule in sorted(latest.values(), key=lambda rule: (rule.name.casefold(), rule.slug)):
            self._kinds[rule.kind][rule.slug] = rule
        self._classes = {Rule.kinds[kind]: held for kind, held in self._kinds.items()}
        # What `find` gives. The engine asks thousands of times in a run.
        self._found: dict[tuple[type, str], Any] = {
            (type(rule), rule.slug): rule for rule in self._spare if rule.key not in latest
        }
        self._names: dict[str, dict[str, str]] = {}
        self.worked_out: dict[object, Any] = {}

    def __iter__(self) -> Iterator[Rule]:
        return map(parsed, self._held())

    def _held(self) -> Iterator[Rule | Unread]:
        return (rule for rules in self._kinds.values() for rule in rules.values())

    def all(self, rule_class: type[R]) -> list[R]:
        """Every rule of one kind, by name."""
        return cast("list[R]", list(map(parsed, self._classes[rule_class].values())))

    def find(self, rule_class: type[R], slug: str) -> R | None:
        rule = self._found.get((rule_class, slug))
        if rule is None and (held := self._classes[rule_class].get(slug)):
            rule = self._found[rule_class, slug] = parsed(held)
        return rule

    def get(self, rule_class: type[R], slug: str) -> R:
        rule = self.find(rule_class, slug)
        if rule is None:
            raise Refusal(f"This campaign's rules have no {rule_class.noun} “{slug}”.")
        return rule

    @cached_property
    def treasure(self) -> Treasure:
        """What the setting calls wyrdstone."""
        return getattr(self.named("setting", self.options.setting), "treasure", Treasure())

    def name_of(self, kind: str, slug: str) -> str:
        rule = self._kinds.get(kind, {}).get(slug)
        if rule:
            return rule.name
        return self.names(kind).get(slug) or slug.replace("-", " ").title()

    def named(self, kind: str, slug: str) -> Rule | None:
        held = self._kinds.get(kind, {}).get(slug)
        return parsed(held) if held else None

    def names(self, kind: str) -> dict[str, str]:
        """By slug, the names of all that a `Ref` of this kind can name."""
        if kind not in self._names:
            named: list[Any] = list(self._kinds.get(kind, {}).values())
            if kind == "unit":
                lists = self._kinds["warband"].values()
                return self._names.setdefault(kind, _unit_names(lists, self.names("hireling")))
            if kind == "row":
                tables: list[Any] = list(map(parsed, self._kinds["table"].values()))
                named = [row for table in tables if table.wounds for row in table.rows]
            self._names[kind] = {part.slug: part.name for part in named}
        return self._names[kind]

    def amended(self, *rules: Rule, **options: object) -> "Rules":
        """These rules with some added or replaced, and some options changed."""
        changed = Options.model_validate({**self.options.stored(), **options})
        return Rules(changed, [*self._held(), *rules], self._spare)


def once_for_rules(
    work_out: Callable[[Rules, *Details], T],
) -> Callable[[Rules, *Details], T]:
    """Rules never change, so what is worked out from them alone is kept with them."""

    @wraps(work_out)
    def remembered(rules: Rules, *details: *Details) -> T:
        key = (work_out, details)
        if key not in rules.worked_out:
            rules.worked_out[key] = work_out(rules, *details)
        return cast("T", rules.worked_out[key])

    return remembered


def _unit_names(lists: Iterable[Any], hirelings: dict[str, str]) -> dict[str, str]:
    """Each unit by its slug alone, and by its list's slug and its own. It parses no list."""
    names = {}
    for warband in lists:
        unread = isinstance(warband, Unread)
        for unit in warband.stored().get("units", ()) if unread else map(vars, warband.units):
            names[unit["slug"]] = names[f"{warband.slug}/{unit['slug']}"] = unit["name"]
    return names | hirelings
