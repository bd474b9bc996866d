"""The form for one part of a draft, built from the fields of its model."""

from functools import lru_cache
from typing import Any

from django import forms
from django.http import QueryDict
from pydantic import ValidationError

from campaigns.forms.fields import ProseField
from rulebook.editing.nodes import Data, Node, slug_for
from rules.authoring.errors import error_words
from rules.authoring.parts import nameable, unit_menu, vocabulary
from rules.authoring.slots import Slot, stat_value
from rules.core.catalogue import ListPrice, SkillList
from rules.core.ruleset import Rules
from rules.core.scales import Rung
from rules.core.tables import Band
from rules.core.values import STAT_NAMES, STATS
from rules.core.words import capital, spaced

# Fields that are also edited in the list that holds their part, many at a time.
IN_LISTS = {Band: ("low", "high"), ListPrice: ("cost",), Rung: ("reached", "gives")}

_vocabulary = lru_cache(maxsize=32)(vocabulary)


def list_fields(model: type) -> tuple[str, ...]:
    return next((names for base, names in IN_LISTS.items() if issubclass(model, base)), ())


class PartForm(forms.Form):
    """`rules` holds the draft and all that it may name, and `in_force` what is published."""

    def __init__(self, data: QueryDict | None, node: Node, rules: Rules, in_force: Rules) -> None:
        super().__init__(data)
        self.node, self.rules, self.in_force = node, rules, in_force
        self.rule = rules.named(node.root.data["kind"], node.root.data["slug"])
        self.own = [s for s in node.slots.values() if s.shape not in ("id", "part")]
        self.changes: list[tuple[Node, Data]] = []
        self.meanings: dict[str, str] = {}
        # Each part that the form changes, with the prefix of its fields and the fields.
        self.targets = [(node, "f-", self.own)]
        for slot in node.part_slots:
            for index, child in enumerate(node.children(slot)):
                if names := list_fields(child.model):
                    fields = [child.slots[name] for name in names]
                    self.targets.append((child, f"{slot.name}-{index}-", fields))
        for target, prefix, fields in self.targets:
            for slot in fields:
                name = f"{prefix}{slot.name}"
                if slot.shape == "stats":
                    self._add_stats(name, target.get(slot.name))
                else:
                    self.add_field(name, slot, target.get(slot.name))
                if target is not node and target.slot:
                    which = target.data.get("slug") or target.data.get("item") or target.fingerprint
                    self.meanings[name] = f"{target.slot.name}/{which}/{slot.name}"

    def meaning(self, name: str) -> str:
        """What a field is for, in a way that holds when the parts of a list move."""
        return self.meanings.get(name, name)

    def _add_stats(self, name: str, value: Any) -> None:
        for stat in STATS:
            self.fields[f"{name}-{stat}"] = forms.CharField(
                label=stat,
                required=False,
                max_length=10,
                initial=(value or {}).get(stat, ""),
                widget=forms.TextInput({"autocapitalize": "characters", "title": STAT_NAMES[stat]}),
            )

    def add_field(self, name: str, slot: Slot, value: Any) -> forms.Field:
        field = self._field(slot, value)
        field.label, field.help_text = slot.label, slot.help or field.help_text
        field.required = slot.required and slot.shape not in ("flag", "word")
        field.initial = value if field.initial is None else field.initial
        self.fields[name] = field
        if slot.shape == "word":
            self.fields[f"{name}-new"] = forms.CharField(
                label="Or a new word",
                required=False,
                max_length=60,
                widget=forms.TextInput({"aria-label": f"Or a new word for “{slot.label}”"}),
            )
        return field

    def _field(self, slot: Slot, value: Any) -> forms.Field:
        if slot.shape in ("choice", "ref", "own", "word"):
            choices = list(self._choices(slot, value).items())
            if slot.many:
                empty = "Nothing to choose from yet."
                if slot.target == "row":
                    empty = "Choose the table and save, to see its rows."
                return forms.MultipleChoiceField(
                    choices=choices,
                    widget=forms.CheckboxSelectMultiple,
                    help_text="" if choices else empty,
                )
            if "" not in dict(choices) and (slot.nullable or not slot.default):
                choices.insert(0, ("", "Choose…" if slot.required else "None"))
            return forms.ChoiceField(choices=choices)
        if slot.many:
            return ProseField(
                max_length=4000,
                initial="\n".join(map(str, value or ())),
                widget=forms.Textarea({"rows": 3}),
                help_text="One to a line.",
            )
        if slot.shape == "flag":
            return forms.BooleanField()
        if slot.shape == "number":
            return forms.IntegerField(min_value=slot.low, max_value=slot.high)
        if slot.shape in ("amount", "throw"):
            example = "D6, 2D6 or D66" if slot.shape == "throw" else "5, D3 or 10+2D6"
            return forms.CharField(max_length=40, widget=forms.TextInput({"placeholder": example}))
        long = slot.name == "text" or len(value or "") > 80 or "\n" in (value or "")
        widget = forms.Textarea({"rows": 3}) if long else forms.TextInput()
        return ProseField(max_length=slot.high, widget=widget)

    def _choices(self, slot: Slot, value: Any) -> dict[str, str]:
        if slot.shape == "choice":
            return {str(choice): label for choice, label in slot.choices.items()}
        held = [part for part in (value if slot.many else [value]) or () if part]
        if slot.shape == "word":
            words = _vocabulary(slot.target, self.in_force) | set(held)
            words |= vocabulary(slot.target, [self.rule] if self.rule else [])
            return {word: capital(spaced(word)) for word in sorted(words)}
        table = self.node.slots.get("table")
        if slot.target == "row" and table and table.required and not self.node.get("table"):
            return {}
        names = dict(nameable(slot, self.rules, self.rule, self.node.data.get("table", "")))
        if slot.target == "unit":
            names = unit_menu(self.rules, self.rule, held)
        elif slot.target == "skill_list":
            shared = {
                skill_list.slug: skill_list.name
                for skill_list in self.rules.all(SkillList)
                if skill_list.standard
            }
            names = shared | names
        for slug in names:
            if self.rules.named(slot.target, slug) and not self.in_force.named(slot.target, slug):
                names[slug] += " (draft)"
        return names | {s: f"{capital(spaced(s))} (missing)" for s in held if s not in names}

    def clean(self) -> None:
        if self.errors:
            return
        for target, prefix, fields in self.targets:
            values = {s.name: self.value_of(f"{prefix}{s.name}", s, target) for s in fields}
            if "table" in values and values["table"] != (target.get("table") or ""):
                values |= {s.name: [] for s in fields if s.target == "row" and s.many}
            self.changes.append((target, values))
            self._check(target, prefix, values)

    def value_of(self, name: str, slot: Slot, target: Node) -> Any:
        old = target.get(slot.name)
        if slot.shape == "stats":
            typed = {stat: self._stat(f"{name}-{stat}", (old or {}).get(stat)) for stat in STATS}
            return {stat: value for stat, value in typed.items() if value is not None}
        value = self.cleaned_data[name]
        if slot.shape == "word" and (new := self.cleaned_data[f"{name}-new"]):
            if not (word := slug_for(new, "")):
                self.add_error(f"{name}-new", "Use letters from a to z, or digits.")
            value = [*dict.fromkeys([*value, word])] if slot.many else word
        if slot.shape == "word" and slot.required and not value:
            self.add_error(name, "Choose one, or type a new word.")
        if slot.shape == "choice":
            typed_as = {str(choice): choice for choice in slot.choices}
            value = [typed_as[v] for v in value] if slot.many else typed_as.get(value, "")
        if slot.many and isinstance(value, str):
            return [line.strip() for line in value.splitlines() if line.strip()]
        if slot.many:
            # What stays ticked keeps its place, and a list may hold one thing twice.
            kept = [choice for choice in old or () if choice in value]
            return kept + [choice for choice in value if choice not in kept]
        if slot.shape == "text" and value:
            return old if old and old.strip() == value else value
        if value is None or (value == "" and slot.shape in ("amount", "throw", "choice")):
            return "" if "" in slot.choices else None if slot.nullable else slot.default
        return None if value == "" and slot.nullable else value

    def _stat(self, name: str, old: object) -> object:
        typed = self.cleaned_data[name]
        if typed in ("", "-", "–"):
            return None
        if typed == str(old):
            return old
        try:
            return stat_value(typed)
        except ValueError as error:
            self.add_error(name, f"{self.fields[name].label}: {error}.")
        return None

    def _check(self, target: Node, prefix: str, values: Data) -> None:
        """What its parts lack is no reason to refuse a draft."""
        try:
            target.model.model_validate(target.with_values(values))
        except ValidationError as error:
            for problem in error.errors():
                if problem["loc"] and problem["loc"][0] in values:
                    name = f"{prefix}{problem['loc'][0]}"
                    self.add_error(name if name in self.fields else None, error_words(problem))

    def apply(self) -> None:
        for target, values in self.changes:
            data = target.with_values(values)
            target.data.clear()
            target.data.update(data)
