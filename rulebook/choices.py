"""The forms of the house-rules page. Each turns a plain choice into a proposal."""

import re
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict

from campaigns.forms.fields import set_choices
from rulebook.proposals import Proposal
from rules.authoring import plain_choices as plain
from rules.authoring.finding import goods_named
from rules.core.allowing import allowed_keys, allowing, graded
from rules.core.campaign_rules import CampaignRule, Goods, rules_to_tick, standard_experience
from rules.core.catalogue import WarbandList
from rules.core.dice import parse_dice
from rules.core.refusal import Refusal
from rules.core.ruleset import Rules
from rules.core.tables import Table
from rules.core.words import listed_briefly


class ChoiceForm(forms.Form):
    slug: ClassVar[str]
    title: ClassVar[str]
    example: ClassVar[str]

    def __init__(self, data: QueryDict | None, rules: Rules) -> None:
        super().__init__(data, auto_id=f"{self.slug}-%s")
        self.rules = rules
        self.prepare()

    def prepare(self) -> None:
        """Fills in what is in force."""

    def proposal(self) -> Proposal:
        raise NotImplementedError

    def note(self) -> str:
        """For the rule history."""
        names = [rule.name for rule in self.proposal().publish]
        return f"House rule: {listed_briefly(names) or self.title}"

    def in_force(self, slug: str) -> CampaignRule:
        return self.rules.find(CampaignRule, slug) or CampaignRule(slug=slug, name=self.title)

    def replacing(self, *rules: CampaignRule) -> Proposal:
        """A rule that does nothing is taken out."""
        idle = [rule for rule in rules if not rule.workings(self.rules)]
        return Proposal(
            publish=[rule for rule in rules if rule not in idle], remove=[r.key for r in idle]
        )


def _goods_field(label: str, help_text: str) -> forms.CharField:
    widget = forms.TextInput({"list": "goods", "autocomplete": "off"})
    return forms.CharField(label=label, max_length=500, help_text=help_text, widget=widget)


def _figure(label: str, least: int, most: int, help_text: str = "") -> forms.IntegerField:
    return forms.IntegerField(
        label=label, min_value=least, max_value=most, required=False, help_text=help_text
    )


class AboutGoods(ChoiceForm):
    def clean_goods(self) -> list[Goods]:
        try:
            return goods_named(self.cleaned_data["goods"], self.rules)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal


class Prices(AboutGoods):
    slug, title, example = "prices", "Prices", "Slings cost 5 gc; armour at half price"

    goods = _goods_field("Price of", "Items, or a kind such as Armour, with commas between.")
    price = forms.CharField(label="New price", max_length=20, help_text="Such as 5, 20+D6 or 50%.")

    def clean_price(self) -> dict[str, Any]:
        typed = self.cleaned_data["price"].casefold().removesuffix("gc").removesuffix("price")
        typed = {"half": "50%", "double": "200%", "free": "0"}.get(typed.strip(), typed.strip())
        if share := re.fullmatch(r"([0-9]{1,4}) ?%", typed):
            if int(share[1]) > 1000 or int(share[1]) == 100:
                raise forms.ValidationError("Give a percentage from 0 to 1000, other than 100.")
            return {"percent": int(share[1])}
        try:
            dice = parse_dice(typed)
        except ValueError as error:
            raise forms.ValidationError("Type a price such as 5 or 20+D6, or 50%.") from error
        if dice.least < 0:
            raise forms.ValidationError("A price cannot be less than 0.")
        return {"cost": str(dice)}

    def proposal(self) -> Proposal:
        goods, price = self.cleaned_data["goods"], self.cleaned_data["price"]
        return Proposal([plain.price_rule(named, self.rules, **price) for named in goods])


class Experience(ChoiceForm):
    slug, title, example = "experience", "Experience", "2 for surviving, in every scenario"

    surviving = _figure("For surviving", 0, 20)
    winning_leader = _figure("For the winning leader", 0, 20)
    each_enemy_felled = _figure("For each enemy put out of action", 0, 20)

    def prepare(self) -> None:
        self.initial = dict.fromkeys(self.fields, 1) | standard_experience(self.rules)

    def proposal(self) -> Proposal:
        given = {cause: xp for cause, xp in self.cleaned_data.items() if xp is not None}
        return self.replacing(plain.experience_rule(given))


class BarredLists(ChoiceForm):
    slug, title, example = "lists", "Warbands not allowed", "Those already founded play on"

    barred = forms.MultipleChoiceField(
        label="Tick those to bar", required=False, widget=forms.CheckboxSelectMultiple
    )

    def prepare(self) -> None:
        options, allowed = self.rules.options, allowed_keys(self.rules)
        self.lists = [
            rule
            for rule in graded(self.rules)
            if isinstance(rule, WarbandList)
            and (rule.grade in options.grades or rule.key in allowed)
        ]
        set_choices(self, "barred", [(rule.slug, rule.name) for rule in self.lists])
        self.initial = {"barred": options.barred_lists}

    def proposal(self) -> Proposal:
        allowed = allowed_keys(self.rules) | {rule.key for rule in self.lists}
        allowed -= {("warband", slug) for slug in self.cleaned_data["barred"]}
        return Proposal(options=allowing(allowed, self.rules))


class WarbandLimits(ChoiceForm):
    slug, title = "warband", "Heroes, warriors and hirelings"
    example = "No Dramatis Personae; two hired swords each"

    no_personae = forms.BooleanField(label="No Dramatis Personae", required=False)
    hired_swords = _figure("Most hired swords", 0, 20, "Leave a limit empty to play by the book.")
    heroes = _figure("Most heroes", 1, 20)
    warriors = _figure("Most warriors", 3, 60, "A list that allows fewer keeps its own limit.")

    def prepare(self) -> None:
        limits = self.in_force(plain.WARBAND_LIMITS)
        self.initial = {
            "no_personae": bool(self.in_force(plain.NO_PERSONAE).perks),
            "hired_swords": limits.most_hired_swords,
            "heroes": plain.limit_set(limits, "hero_limit"),
            "warriors": plain.limit_set(limits, "size_limit"),
        }

    def proposal(self) -> Proposal:
        limits, bar = dict(self.cleaned_data), plain.no_personae_rule()
        if not limits.pop("no_personae"):
            bar = bar.but(perks=())
        return self.replacing(bar, plain.warband_limits_rule(**limits))


class ItemLimits(AboutGoods):
    slug, title = "limits", "Limits on equipment"
    example = "One Lucky Charm for each warband; no blackpowder"

    goods = _goods_field("Limit on", "Items, or a kind such as Blackpowder weapons.")
    most = forms.IntegerField(
        label="Most in a warband", min_value=0, max_value=100, initial=1, help_text="0 forbids it."
    )

    def proposal(self) -> Proposal:
        goods, most = self.cleaned_data["goods"], self.cleaned_data["most"]
        return Proposal([plain.limit_rule(named, most, self.rules) for named in goods])


class Rerolls(AboutGoods):
    slug, title = "re-roll", "Injury re-rolls"
    example = "Heavy armour re-rolls a serious injury, except on an 11"

    goods = _goods_field("Re-roll for whoever holds", "One item, or several with commas between.")
    but = forms.CharField(
        label="Except on a roll of",
        max_length=60,
        required=False,
        help_text="Such as 11, or 11-15.",
    )
    henchmen = forms.BooleanField(label="For henchmen and hired swords too", required=False)

    def clean_goods(self) -> list[Goods]:
        goods = super().clean_goods()
        if not all(named.item for named in goods):
            raise forms.ValidationError("Name the items, and not a whole kind of equipment.")
        return goods

    def clean_but(self) -> list[tuple[int, int]]:
        chart = self.rules.get(Table, self.rules.options.hero_injury_chart)
        rolls, spans = parse_dice(chart.dice).rolls, []
        for typed in re.sub(r" *[-–] *", "-", self.cleaned_data["but"]).replace(",", " ").split():
            ends = re.fullmatch(r"([0-9]+)(?:-([0-9]+))?", typed)
            span = (int(ends[1]), int(ends[2] or ends[1])) if ends else (0, 0)
            if span[0] > span[1] or not set(span) <= set(rolls):
                raise forms.ValidationError(f"The heroes' {chart.dice} cannot roll {typed}.")
            spans.append(span)
        return spans

    def proposal(self) -> Proposal:
        terms = {name: self.cleaned_data[name] for name in ("but", "henchmen")}
        goods = self.cleaned_data["goods"]
        return Proposal([plain.reroll_rule(named.item, self.rules, **terms) for named in goods])


class KeepingUp(ChoiceForm):
    slug, title = "keeping-up", "Catch-up gold and retirement"
    example = "40 gc for a missed evening; retire at rating 400"

    gold = _figure(
        "Gold for each missed chapter",
        0,
        10_000,
        "Paid as a chapter ends, to those with no battle.",
    )
    rating = _figure("Retire at rating", 1, 100_000, "Tested at the end of each aftermath.")

    def prepare(self) -> None:
        self.initial = {
            "gold": plain.catch_up_gold(self.in_force(plain.CATCH_UP)),
            "rating": self.in_force(plain.RETIREMENT).retires_at,
        }

    def clean_gold(self) -> int:
        gold = self.cleaned_data["gold"] or 0
        if gold and self.rules.options.chapter_mode == "per_battle":
            raise forms.ValidationError(
                "Each battle is its own chapter here, so nobody can miss one. "
                "Choose shared rounds in the campaign's settings first."
            )
        return int(gold)

    def proposal(self) -> Proposal:
        gold, rating = self.cleaned_data["gold"], self.cleaned_data["rating"]
        return self.replacing(plain.catch_up_rule(gold), plain.retirement_rule(rating))


class PlainWords(ChoiceForm):
    slug, title, example = "words", "A rule in plain words", "Off-hand attacks are at -2"

    name = forms.CharField(label="Its name", max_length=80)
    text = forms.CharField(
        label="The rule",
        max_length=1000,
        widget=forms.Textarea({"rows": 3}),
        help_text="Shown in the reference and on printed rosters, for the players to apply.",
    )

    def proposal(self) -> Proposal:
        return Proposal([plain.plain_words_rule(**self.cleaned_data)])


class OptionalRules(ChoiceForm):
    slug, title, example = "optional", "Optional rules", "Tick those that your club plays"

    ticked = forms.MultipleChoiceField(
        label="In force", required=False, widget=forms.CheckboxSelectMultiple
    )

    def prepare(self) -> None:
        self.offered = {rule.slug: rule.name for rule in rules_to_tick(self.rules)}
        set_choices(self, "ticked", self.offered.items())
        self.initial = {"ticked": self.rules.options.optional_rules}

    def proposal(self) -> Proposal:
        options = self.rules.options
        ticked = {*options.optional_rules} - {*self.offered} | {*self.cleaned_data["ticked"]}
        return Proposal(options=options.but(optional_rules=tuple(sorted(ticked))))


def choices(rules: Rules, sent: QueryDict) -> list[ChoiceForm]:
    """The page's forms. The one that `sent` names as its `choice` has what was typed."""
    offered: list[type[ChoiceForm]] = [
        Prices, Experience, BarredLists, WarbandLimits, ItemLimits, Rerolls, KeepingUp, PlainWords,
    ]  # fmt: skip
    if rules_to_tick(rules):
        offered.append(OptionalRules)
    return [form(sent if sent.get("choice") == form.slug else None, rules) for form in offered]
