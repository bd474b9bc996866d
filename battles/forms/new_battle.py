"""Who fights, on which side, in which scenario and on what terms."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import QueryDict

from battles.forms.place import place_field
from campaigns.forms.fields import DayField
from campaigns.models.campaign import Campaign
from rules.core.catalogue import WarbandList
from rules.core.maps import map_of
from rules.core.tables import Table
from rules.running.battle import Terms
from rules.scenarios.muster import Guest
from rules.scenarios.picking import rights
from rules.scenarios.scenario import MOST_FORCES, Scenario
from rules.scenarios.special import special_scenarios, ways_open_to
from rules.scenarios.tables import draw_for, open_to, short_list
from scenarios.finding import ScenarioFinder
from warbands.finds import rosters_of
from warbands.models.warband import Warband

SIDES = [("", "On its own"), *((str(team), f"Side {team + 1}") for team in range(6))]
GUEST_FIELDS = ("name", "type", "rating", "side", "heroes", "henchmen")


def _number(label: str, least: int, most: int, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, min_value=least, max_value=most, required=False, **options
    )


def _side(label: str) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label, choices=SIDES, coerce=int, empty_value=None, required=False
    )


class NewBattleForm(forms.Form):
    key = forms.CharField(required=False, max_length=64)
    waiver = forms.CharField(required=False, max_length=500)
    played_on = DayField(required=False, help_text="Leave it empty for today.")
    rolled = _number("Or roll for it", 1, 72)
    progress = _number("Progress table", 1, 6)

    def __init__(self, campaign: Campaign, values: QueryDict, *, bound: bool) -> None:
        """Unbound, it shows `values` without judging them."""
        initial = {**values.dict(), "warbands": values.getlist("warbands")}
        super().__init__(values if bound else None, initial=initial)
        self.rules = rules = campaign.rules
        active = campaign.warbands.exclude(phase="retired").select_related("snapshot")
        self.candidates = list(active.order_by("name", "pk"))
        self.finder = ScenarioFinder(rules, values)
        self.earned = self._earned(campaign) if special_scenarios(rules) else {}
        self.shows_all = self.finder.in_use or "find" in values
        self.fields["warbands"] = forms.TypedMultipleChoiceField(
            choices=[(warband.pk, warband.name) for warband in self.candidates],
            coerce=int,
            error_messages={
                "required": "Tick the warbands that are fighting.",
                "invalid_choice": "One of those warbands is not in this campaign.",
            },
        )
        for warband in self.candidates:
            self.fields[f"side-{warband.pk}"] = _side(f"{warband.name} fights")
        if city := map_of(rules):
            self.fields["place"] = place_field(campaign, city, self.candidates)
        named = [n for n in range(MOST_FORCES) if values.get(f"guest-{n}-name")]
        self.guests = len(named)
        self.draw = draw_for(rules, len(self.fighting) + self.guests)
        usual = self.draw.picks.get(7) or self.draw.scenarios
        self.initial.setdefault("scenario", usual[0].slug if usual else "")
        self.fields["scenario"] = forms.ChoiceField(
            choices=[(line.scenario.slug, line.scenario.name) for line in self.finder.listings],
            error_messages={
                "required": "Choose a scenario.",
                "invalid_choice": "This campaign has no such scenario.",
            },
        )
        for scenario in self.offered():
            self._ask_terms(scenario)
        self.guest_places = min(max(named, default=-1) + 2, MOST_FORCES - 1)
        for number in range(self.guest_places):
            self._ask_guest(f"guest-{number}")

    def _earned(self, campaign: Campaign) -> dict[str, list[str]]:
        """By special scenario, the names of the warbands that may play it."""
        rosters = rosters_of(campaign.pk)
        earned: dict[str, list[str]] = {}
        for roster in (roster for roster in rosters if roster.phase not in ("battle", "retired")):
            for slug in {way.scenario for way in ways_open_to(roster, rosters, self.rules)}:
                earned.setdefault(slug, []).append(roster.name)
        return earned

    def offered(self) -> list[Scenario]:
        """What a search finds, or else those that can be rolled, are earned or are the club's own.

        The one that is chosen is always among them.
        """
        if self.shows_all:
            scenarios = [line.scenario for line in self.finder.matches]
        else:
            first = {scenario.slug for scenario in (*self.draw.scenarios, *short_list(self.rules))}
            lists = [warband.roster.type for warband in self.fighting]
            first |= {scenario.slug for scenario in open_to(self.rules, lists)} | set(self.earned)
            everything = (line.scenario for line in self.finder.listings)
            scenarios = [s for s in everything if s.slug in first or not s.series]
        chosen = self.rules.find(Scenario, self._chosen)
        return [chosen, *scenarios] if chosen and chosen not in scenarios else scenarios

    @property
    def _chosen(self) -> str:
        return (self.data if self.is_bound else self.initial).get("scenario", "")

    def choose(self, scenario: Scenario | None) -> None:
        self.initial["scenario"] = scenario.slug if scenario else ""
        if scenario:
            self._ask_terms(scenario)

    def _ask_terms(self, scenario: Scenario) -> None:
        fields: dict[str, forms.Field] = {
            f"option-{index}": forms.ChoiceField(
                label=name,
                choices=[(choice.slug, choice.name) for choice in choices],
                required=False,
            )
            for index, (name, choices) in enumerate(scenario.options.items())
        }
        if scenario.agreed_turn_limit:
            fields["turn_limit"] = _number("Turns", 1, 99, initial=scenario.turn_limit or None)
        if attached := [
            objective.name for objective in scenario.objectives if objective.club_table
        ]:
            tables = [t for t in self.rules.all(Table) if t.topic in ("injuries", "other")]
            fields["table"] = forms.ChoiceField(
                label=f"Table for “{attached[0]}”",
                help_text="An arbiter can write one in the house rules.",
                choices=[("", "None"), *((table.slug, table.name) for table in tables)],
                required=False,
            )
        if scenario.agreed_prize:
            fields["prize"] = forms.CharField(label="Prize", max_length=200, required=False)
            fields["prize_gold"] = _number("Gold for each winning warband", 0, 10_000)
            fields["prize_shards"] = _number(
                f"{self.rules.treasure.heading} for each winning warband", 0, 100
            )
        self.fields.update({f"{scenario.slug}.{name}": field for name, field in fields.items()})

    def _ask_guest(self, prefix: str) -> None:
        types = [
            (warband_list.slug, warband_list.name) for warband_list in self.rules.all(WarbandList)
        ]
        fields = {
            "name": forms.CharField(label="Guest’s name", max_length=100, required=False),
            "type": forms.ChoiceField(
                label="Warband type", choices=[("", "Another type"), *types], required=False
            ),
            "rating": _number("Rating", 0, 10_000),
            "side": _side("It fights"),
            "heroes": _number("Heroes", 1, 12, initial=5),
            "henchmen": _number("Other models", 0, 30, initial=7),
        }
        self.fields.update({f"{prefix}-{name}": field for name, field in fields.items()})

    def clean(self) -> None:
        given = self.cleaned_data
        for number in range(self.guest_places):
            name, rating = f"guest-{number}-name", f"guest-{number}-rating"
            if given.get(name) and given.get(rating, 0) is None:
                self.add_error(rating, "Give the guest’s rating: it decides the underdog bonus.")
            elif given.get(name) == "" and given.get(rating) is not None:
                self.add_error(name, "Give the guest a name.")

    def warband_rows(self) -> Iterator[tuple[Warband, bool, forms.BoundField]]:
        ticked = self["warbands"].value() or ()
        return ((w, str(w.pk) in ticked, self[f"side-{w.pk}"]) for w in self.candidates)

    @property
    def fighting(self) -> list[Warband]:
        return [warband for warband, ticked, _ in self.warband_rows() if ticked]

    def rights_to_pick(self) -> list[str]:
        return [
            f"{warband.name}, {right}."
            for warband in self.candidates
            if warband.phase != "battle"
            for right in rights(warband.roster, self.rules)
        ]

    def scenario_rows(self) -> Iterator[tuple[Scenario, list[forms.BoundField], list[str]]]:
        """Each with the terms to agree, and the warbands that have earned it."""
        for scenario in self.offered():
            terms = [self[n] for n in self.fields if n.startswith(f"{scenario.slug}.")]
            yield scenario, terms, self.earned.get(scenario.slug, [])

    def guest_rows(self) -> list[list[forms.BoundField]]:
        places = range(self.guest_places)
        return [[self[f"guest-{number}-{name}"] for name in GUEST_FIELDS] for number in places]

    @property
    def has_guests(self) -> bool:
        return self.guest_places > 1 or any(name.startswith("guest-") for name in self.errors)

    def line_up(self) -> dict[str, Any]:
        """The keywords of `start_battle` that a valid form gives."""
        given, slug = self.cleaned_data, self.cleaned_data["scenario"]
        by_pk = {warband.pk: warband for warband in self.candidates}
        warbands = [by_pk[pk] for pk in given["warbands"]]
        sides = {warband.uid: given[f"side-{warband.pk}"] for warband in warbands}
        agreed = self._under(f"{slug}.")
        choices = tuple(agreed.pop(name) for name in list(agreed) if name.startswith("option-"))
        guests = (self._under(f"guest-{number}-") for number in range(self.guest_places))
        return {
            "warbands": warbands,
            "teams": {uid: team for uid, team in sides.items() if team is not None},
            "guests": [Guest(team=g.pop("side", None), **g) for g in guests if "name" in g],
            "scenario": slug,
            "place": given.get("place", ""),
            "terms": Terms(choices=choices, **agreed),
            "played_on": given["played_on"],
            "key": given["key"],
            "waive": bool(given["waiver"]),
            "reason": given["waiver"],
        }

    def _under(self, prefix: str) -> dict[str, Any]:
        return {
            name.removeprefix(prefix): value
            for name, value in self.cleaned_data.items()
            if name.startswith(prefix) and value not in ("", None)
        }
