"""The short form for a whole battle. It needs only a record and rules, so corrections use it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from django import forms

from battles.forms.events import event_lines
from battles.forms.widgets import LongChoiceField, LongSelect, Options
from rules.core.refusal import Refusal
from rules.core.ruleset import Rules
from rules.core.words import listed
from rules.running.battle import Battle, Casualty, Fact, Fighter, Force, Score
from rules.scenarios.attendance import with_left_out
from rules.scenarios.consistency import why_not_score
from rules.scenarios.facts import FactKind, fact_kinds
from rules.scenarios.muster import candidates_to_command
from rules.scenarios.parts import Objective
from rules.scenarios.recording import casualty_of, reported, with_markers_numbered
from rules.scenarios.roles import may_defend, role_step, roles, with_defender
from rules.scenarios.routs import rout_pools
from rules.scenarios.scenario import scenario_of
from rules.scenarios.scoring import asks_places, recorded_winners, winning_teams

SAT_OUT, OUT, DRAW = "sat-out", "out", "draw"
# More fields than this start folded away.
LONG_SECTION = 20


@dataclass
class ReportSection:
    title: str
    text: str = ""
    folded: bool = False
    names: list[str] = field(default_factory=list)


def named_winners(values: list[str]) -> list[int] | None:
    """The teams ticked: none for a draw, and None if nothing is."""
    teams = [int(value) for value in values if value not in ("", DRAW)]
    if teams and DRAW in values:
        raise Refusal("A battle is either won or drawn. Untick one.")
    return teams if any(values) else None


class ReportForm(forms.Form):
    template_name = "battles/report_fields.html"

    def __init__(
        self, record: Battle, rules: Rules, data: Mapping[str, Any] | None = None, **kwargs: Any
    ) -> None:
        super().__init__(data, **kwargs)
        self.scenario, self.reworded = scenario_of(record, rules), rules.treasure.reworded
        self.record = record = with_markers_numbered(record, self.scenario)
        self.kinds = fact_kinds(record, self.scenario, rules)
        able = zip(record.forces, with_left_out(record, ()).forces, strict=True)
        self.everyone = [(force, model) for force, whole in able for model in whole.models]
        self._sections: list[ReportSection] = []
        self._ask_result()
        self._ask_places(rules)
        self._ask_scores()
        self._ask_casualties()
        for kind in self.kinds:
            self._ask_fact(kind)
        self._ask_items()
        self._ask_events(rules)

    def amended(self) -> Battle:
        """The record as a valid form tells it, with any result that follows from it."""
        return self._amended

    def sections(self) -> Iterator[tuple[ReportSection, list[forms.BoundField], bool]]:
        """Each section with its fields, and whether it starts open."""
        for section in self._sections:
            if fields := [self[name] for name in section.names]:
                in_use = any(bound.errors or bound.value() for bound in fields)
                yield section, fields, in_use or not section.folded

    def _add(self, name: str, form_field: forms.Field, initial: object) -> None:
        self.fields[name], self.initial[name] = form_field, initial
        self._sections[-1].names.append(name)

    def _add_ticks(self, name: str, label: str, options: Options, ticked: list[str]) -> None:
        if options:
            widget = forms.CheckboxSelectMultiple
            ticks = forms.MultipleChoiceField(
                label=label, choices=options, widget=widget, required=False
            )
            self._add(name, ticks, ticked)

    def _ask_result(self) -> None:
        record, scenario = self.record, self.scenario
        unless = ", unless a side routs" if scenario.rout_loses else ""
        by_points = f"The victory points decide it{unless}."
        self._sections.append(
            ReportSection("Result", by_points if scenario.most_points_wins else "")
        )
        if not scenario.most_points_wins:
            options = [(str(team), record.team_name(team)) for team in record.teams]
            options.append((DRAW, "A draw"))
            winners = recorded_winners(record) if winning_teams(record, scenario) is None else None
            named = [] if winners is None else [str(team) for team in winners] or [DRAW]
            if len(record.teams) > 2:
                self._add_ticks("result", "Who won? Allies may share the win", options, named)
            else:
                options.append(("", "Work it out from the rest of this form"))
                result = forms.ChoiceField(
                    label="Who won?", choices=options, widget=forms.RadioSelect, required=False
                )
                self._add("result", result, named[0] if named else "")
        pools = rout_pools(record, scenario)
        options = [(forces[0].warband, listed(f.name for f in forces)) for forces in pools]
        routed = [forces[0].warband for forces in pools if forces[0].routed]
        self._add_ticks("routed", "Who routed?", options, routed)
        self._ask_roles()
        for team in record.teams if scenario.sides.commander else ():
            candidates = {candidate.id for candidate in candidates_to_command(record, team)}
            if len(candidates) > 1:
                leader = forms.ChoiceField(
                    label=f"{scenario.sides.commander} of {record.team_name(team)}",
                    choices=self._options(candidates),
                )
                named = [uid for uid in record.commanders if uid in candidates]
                self._add(f"commander-{team}", leader, named[0] if named else "")

    def _ask_places(self, rules: Rules) -> None:
        record = self.record
        if asks_places(record, rules):
            self._sections.append(ReportSection("Places", "For those who did not win."))
            for team, forces in record.teams.items():
                place = forms.IntegerField(
                    label=f"Place of {record.team_name(team)}",
                    min_value=1,
                    max_value=len(record.teams),
                    required=False,
                )
                self._add(f"place-{team}", place, forces[0].place or None)

    def _ask_roles(self) -> None:
        """It asks nothing where ratings or numbers settle them."""
        record, step = self.record, role_step(self.scenario)
        teams = may_defend(record, self.scenario)
        if step is None or len(teams) == 1:
            return
        role = "attacker" if step.how == "pick_attacker" else "defender"
        who = forms.TypedChoiceField(
            label="Who attacked?" if role == "attacker" else "Who defended?",
            choices=[(str(team), record.team_name(team)) for team in teams],
            coerce=int,
            empty_value=None,
            widget=forms.RadioSelect,
            required=False,
        )
        known = roles(record, self.scenario)
        self._add(role, who, next((team for team in known if known[team] == role), None))

    def _options(self, among: set[str] | frozenset[str]) -> Options:
        return [(m.id, f"{m.name} ({force.name})") for force, m in self.everyone if m.id in among]

    def _ask_scores(self) -> None:
        self._sections.append(ReportSection("Objectives"))
        record = self.record
        for objective in self.scenario.objectives:
            slug, name = objective.slug, objective.name
            scores = [score for score in record.scores if score.objective == slug]
            if numbers := objective.rolled_numbers:
                how_many = forms.IntegerField(
                    label=f"{name}: how many were there?",
                    help_text=f"Rolled on {objective.number} at the start. It may be left empty.",
                    min_value=numbers[0],
                    max_value=numbers[-1],
                    required=False,
                )
                self._add(f"number-{slug}", how_many, record.numbers.get(slug))
            if objective.scored == "deed":
                options = [("", "Nobody"), *((f.warband, f.name) for f in record.forces)]
                deed = forms.ChoiceField(
                    label=name,
                    help_text=self.reworded(objective.text),
                    choices=options,
                    required=False,
                )
                self._add(f"deed-{slug}", deed, scores[0].warband if scores else "")
            elif objective.scored == "marker":
                able = {m.id for _, m in self.everyone if not why_not_score(m, objective)}
                menu = LongSelect([("", [("", "Nobody"), *self._options(able)])])
                carriers = {score.number: score.warrior for score in scores}
                for number in objective.markers:
                    label = f"{objective.marker_name(number)}: carried at the end by"
                    carrier = LongChoiceField(menu, label=label)
                    self._add(f"marker-{slug}-{number}", carrier, carriers.get(number, ""))
            elif objective.scored == "count_for_warband":
                counts = {score.warband: score.count for score in scores}
                for force in record.forces:
                    count = _count_field(f"{name}: {force.name}", objective)
                    self._add(f"count-{slug}-{force.warband}", count, counts.get(force.warband))

    def _ask_casualties(self) -> None:
        record = self.record
        states = {casualty.warrior: _state(record, casualty) for casualty in record.casualties}
        for force in record.forces:
            unfit = listed(fighter.name for fighter in force.unfit)
            text = f"Could not fight: {unfit}." if unfit else ""
            folded = force.guest or len(record.forces) > 4
            self._sections.append(ReportSection(force.name, text, folded))
            states |= {fighter.id: SAT_OUT for fighter in force.sat_out}
            menu = self._menu(force.team, may_sit_out=True)
            for owner, model in self.everyone:
                if owner is force:
                    own = self._menu(force.team) if model in force.beasts else menu
                    self._add_state(model, own, states)
        self._sections.append(
            ReportSection("The scenario’s models", folded=len(record.creatures) > 6)
        )
        menus = {
            team: self._menu(team) for team in {creature.team for creature in record.creatures}
        }
        for creature in record.creatures:
            self._add_state(creature, menus[creature.team], states)

    def _add_state(self, model: Fighter, menu: LongSelect, states: dict[str, str]) -> None:
        plain = model.unit_name in model.name or not model.profile
        label = model.name if plain else f"{model.name} ({model.unit_name})"
        self._add(f"state-{model.id}", LongChoiceField(menu, label=label), states.get(model.id, ""))

    def _menu(self, team: int | None, *, may_sit_out: bool = False) -> LongSelect:
        record = self.record
        creatures = {m.creature: m.unit_name for m in record.creatures if m.team != team}
        plain = [("", "Still standing"), *([(SAT_OUT, "Sat out")] if may_sit_out else [])]
        plain.append((OUT, "Out, with nobody to blame"))
        plain += [(f"creature:{slug}", f"Out, by {name}") for slug, name in creatures.items()]
        groups = [("", plain)]
        for force in record.forces:
            if force.team != team:
                own = [model for owner, model in self.everyone if owner is force]
                options = [(f"by:{model.id}", f"Out, by {model.name}") for model in own]
                options.append((f"by:{force.warband}", f"Out, by one of {force.name}"))
                groups.append((force.name, options))
        return LongSelect(groups)

    def _ask_fact(self, kind: FactKind) -> None:
        options = self._options(kind.warriors)
        noted = {fact.warrior: fact.count for fact in self.record.facts if fact.name == kind.slug}
        folded = kind.rare or (len(options) > LONG_SECTION and not kind.only_one)
        self._sections.append(ReportSection(kind.name, self.reworded(kind.text), folded))
        if kind.counted:
            for uid, name in options:
                count = forms.IntegerField(label=name, min_value=0, max_value=99, required=False)
                self._add(f"fact-{kind.slug}-{uid}", count, noted.get(uid))
        elif kind.only_one:
            menu = LongSelect([("", [("", "Nobody"), *options])])
            who = LongChoiceField(menu, label=f"{kind.name}: who?")
            self._add(f"fact-{kind.slug}", who, next(iter(noted), ""))
        else:
            self._add_ticks(f"fact-{kind.slug}", f"{kind.name}: who?", options, list(noted))

    def _ask_items(self) -> None:
        self._sections.append(ReportSection("Items"))
        holders: dict[str, str] = {}
        for force, model in self.everyone:
            for gear in model.usable:
                holders.setdefault(gear.slug, f"{gear.name}: {model.name} ({force.name})")
        used = [uid for uid in self.record.items_used if uid in holders]
        self._add_ticks("items", "Which were used?", list(holders.items()), used)

    def _ask_events(self, rules: Rules) -> None:
        self._events = event_lines(self.record, rules)
        for lines in self._events:
            self._sections.append(ReportSection(lines.table.name, folded=True))
            for name, form_field, initial in lines.fields():
                self._add(name, form_field, initial)

    def clean(self) -> None:
        if self.errors:
            return
        given = self.cleaned_data
        named = given.get("result") or []
        try:
            winners = named_winners([named] if isinstance(named, str) else named)
            self._amended = reported(self.record, self._as_told(given), self.scenario, winners)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal

    def _as_told(self, given: dict[str, Any]) -> Battle:
        states = {k.removeprefix("state-"): v for k, v in given.items() if k.startswith("state-")}
        record = with_left_out(self.record, {uid for uid in states if states[uid] == SAT_OUT})
        leaders = [v for k, v in given.items() if k.startswith("commander-")]
        numbers = {
            objective.slug: number
            for objective in self.scenario.objectives
            if (number := given.get(f"number-{objective.slug}")) is not None
        }
        if given.get("defender") is not None:
            record = with_defender(record, given["defender"])
        return record.but(
            forces=tuple(
                force.but(
                    routed=force.warband in given["routed"],
                    place=given.get(f"place-{force.team}", force.place) or 0,
                )
                for force in record.forces
            ),
            commanders=tuple(uid for uid in leaders if states.get(uid) != SAT_OUT),
            casualties=tuple(
                _casualty(record, uid, state)
                for uid, state in states.items()
                if state not in ("", SAT_OUT)
            ),
            attacker=given.get("attacker", record.attacker),
            numbers=record.numbers | numbers,
            facts=tuple(self._facts(given)),
            scores=tuple(self._scores(given)),
            events=tuple(event for lines in self._events for event in lines.events(given)),
            items_used=tuple(given.get("items", ())),
        )

    def _facts(self, given: dict[str, Any]) -> Iterator[Fact]:
        asked = {kind.slug for kind in self.kinds}
        yield from (fact for fact in self.record.facts if fact.name not in asked)
        for kind in self.kinds:
            ticked = (
                [given[f"fact-{kind.slug}"]] if kind.only_one else given.get(f"fact-{kind.slug}")
            )
            for uid in kind.warriors:
                count = given[f"fact-{kind.slug}-{uid}"] if kind.counted else uid in (ticked or ())
                if count:
                    yield Fact(warrior=uid, name=kind.slug, count=int(count))

    def _scores(self, given: dict[str, Any]) -> Iterator[Score]:
        owners: dict[str, Force] = {model.id: force for force, model in self.everyone}
        for objective in self.scenario.objectives:
            slug = objective.slug
            if warband := given.get(f"deed-{slug}"):
                yield Score(objective=slug, warband=warband)
            for number in objective.markers:
                if carrier := given.get(f"marker-{slug}-{number}"):
                    warband = owners[carrier].warband
                    yield Score(objective=slug, warband=warband, warrior=carrier, number=number)
            for force in self.record.forces:
                if count := given.get(f"count-{slug}-{force.warband}"):
                    yield Score(objective=slug, warband=force.warband, count=count)


def _count_field(label: str, objective: Objective) -> forms.IntegerField:
    counts = objective.counts
    return forms.IntegerField(
        label=label,
        help_text=f"Rolled on {objective.rolled}." if objective.rolled else "",
        min_value=counts[0],
        max_value=counts[-1],
        required=0 not in counts and not objective.role,
        error_messages={"required": f"Type a number from {counts[0]} to {counts[-1]}."},
    )


def _state(record: Battle, casualty: Casualty) -> str:
    team = record.team_of(casualty.warrior)
    if any(m.creature == casualty.creature and m.team != team for m in record.creatures):
        return f"creature:{casualty.creature}"
    culprit = casualty.by_warrior or casualty.by_warband
    return f"by:{culprit}" if culprit else OUT


def _casualty(record: Battle, victim: str, state: str) -> Casualty:
    how, _, culprit = state.partition(":")
    if how == "creature":
        culprit = next(model.id for model in record.creatures if model.creature == culprit)
    return casualty_of(record, victim, culprit)
