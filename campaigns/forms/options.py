"""A campaign's name and options. The option fields are derived from `Options`."""

from collections.abc import Iterator
from typing import Any, get_args

from django import forms
from django.db.models import Q, QuerySet
from django.utils.html import format_html

from campaigns.models.rules import RuleVersion
from campaigns.presets import Preset
from campaigns.rulesets import read_rules
from rules.core.allowing import Allowable, also_allowing
from rules.core.options import ALLOWING, CHOICE_LABELS, Options
from rules.core.ruleset import Rule
from rules.core.settings import Setting
from rules.core.tables import Table

FIGURE = "figure_"
ON_THE_FORM = [option for option in Options.model_fields if option not in ALLOWING]
# Any option that is not named here is shown at the top of the form.
FOLDED = {
    "Chapters and scoring": ("chapter_mode", "points_"),
    "Healing and the sawbones": ("healing_", "medical_", "sawbones", "cure_"),
    "Heroes' injuries": ("hero_injury_",),
    "With the Adventurers' Chart": ("adv_",),
}


class CampaignForm(forms.Form):
    name = forms.CharField(label="Campaign name", max_length=100)
    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(
        self, data: Any, *, options: Options, versions: QuerySet[RuleVersion], **initial: str
    ) -> None:
        super().__init__(data, initial=dict(options) | initial)
        self.before, self.versions = options, versions
        charts = [
            (table.slug, table.name)
            for table in read_rules(versions.filter(kind="table").order_by("pk"))
            if isinstance(table, Table)
            and (table.topic == "hero_injuries" or table.slug == options.hero_injury_chart)
        ]
        self.settings = {
            setting.slug: setting
            for setting in read_rules(versions.filter(kind="setting").order_by("name"))
            if isinstance(setting, Setting)
        }
        settings: list[tuple[str, str]] = [
            (setting.slug, format_html("{}<small>{}</small>", setting.name, setting.text))
            for setting in sorted(self.settings.values(), key=lambda s: s.slug != options.setting)
        ]
        for option in ON_THE_FORM:
            self.fields[option] = _field(option, settings if option == "setting" else charts)
        if len(settings) < 2:
            del self.fields["setting"]

    def common(self) -> list[forms.BoundField]:
        folded = tuple(prefix for prefixes in FOLDED.values() for prefix in prefixes)
        return [field for field in self.visible_fields() if not field.name.startswith(folded)]

    def sections(self) -> Iterator[tuple[str, list[forms.BoundField], bool]]:
        """Each folded section's title and fields, and whether it holds an error."""
        for title, prefixes in FOLDED.items():
            fields = [field for field in self if field.name.startswith(prefixes)]
            yield title, fields, any(field.errors for field in fields)

    def options(self) -> Options:
        """A field left empty keeps the value that it had."""
        given = {option: self.cleaned_data.get(option) for option in ON_THE_FORM}
        typed = {option: value for option, value in given.items() if value not in (None, "")}
        options = Options.model_validate(dict(self.before) | typed)
        if options.setting == self.before.setting:
            return options
        setting = self.settings[options.setting]
        own = Q(kind="warband", slug__in=setting.lists) | Q(
            kind="hireling", slug__in=setting.hirelings
        )
        content = read_rules(self.versions.filter(own))
        return also_allowing((rule for rule in content if isinstance(rule, Allowable)), options)


class NewCampaignForm(CampaignForm):
    """It starts from a preset's options, and asks for the figures that the preset leaves open."""

    def __init__(self, data: Any, *, preset: Preset) -> None:
        built_in = RuleVersion.objects.filter(current=True)
        super().__init__(data, options=preset.options, versions=built_in)
        self.preset = preset
        # Choosing another preset swaps the form, and must not lose a name that was typed.
        self.fields["name"].widget.attrs["hx-preserve"] = "true"
        for name, figure in preset.figures.items():
            self.fields[f"{FIGURE}{name}"] = forms.IntegerField(
                label=figure.label,
                initial=figure.suggested,
                min_value=figure.least,
                max_value=figure.most,
            )

    def common(self) -> list[forms.BoundField]:
        return [field for field in super().common() if not field.name.startswith(FIGURE)]

    def figures(self) -> list[forms.BoundField]:
        return [self[f"{FIGURE}{name}"] for name in self.preset.figures]

    def rules(self) -> list[Rule]:
        typed = {name: self.cleaned_data[f"{FIGURE}{name}"] for name in self.preset.figures}
        return self.preset.rules_with(typed)


def _field(option: str, named: list[tuple[str, str]]) -> forms.Field:
    info = Options.model_fields[option]
    shared: dict[str, Any] = {
        "label": info.title,
        "help_text": info.description or "",
        "required": False,
    }
    if info.annotation is bool:
        return forms.BooleanField(**shared)
    if info.annotation is int:
        least = next(bound.ge for bound in info.metadata if hasattr(bound, "ge"))
        most = next(bound.le for bound in info.metadata if hasattr(bound, "le"))
        return forms.IntegerField(min_value=least, max_value=most, **shared)
    choices = [(value, CHOICE_LABELS[value]) for value in get_args(info.annotation)]
    return forms.ChoiceField(choices=choices or named, widget=forms.RadioSelect, **shared)
