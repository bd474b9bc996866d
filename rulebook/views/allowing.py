"""The page on which an arbiter allows warband lists and hirelings."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from campaigns.access import campaign_for_arbiter_or_404, viewer
from campaigns.services.options import allow
from campaigns.views.form_pages import form_page, posted, refusals_on
from rules.core.allowing import Allowable, allowed_keys, graded
from rules.core.grades import GRADE_MEANINGS, GRADE_NAMES, GRADES
from rules.core.ruleset import Key, Rules
from rules.core.words import counted, listed

_KINDS = {"warband": "Warband lists", "hireling": "Hirelings"}
_EXTENTS = {"all": "All", "some": "Some", "none": "None"}


@dataclass(frozen=True)
class GradeCard:
    meaning: str
    contents: str
    allowed: int
    total: int
    extent: forms.BoundField
    ticks: list[forms.BoundField]


class AllowForm(forms.Form):
    """Only what the arbiter changed is acted on, so a stale page undoes nobody's choice.

    Each field is sent with the value that it was shown with.
    """

    def __init__(self, data: Any, rules: Rules) -> None:
        super().__init__(data)
        self.allowed = allowed_keys(rules)
        candidates = graded(rules)
        self.members: dict[str, list[Allowable]] = {
            grade: members
            for grade in GRADES
            if (members := [rule for rule in candidates if rule.grade == grade])
        }
        for grade, members in self.members.items():
            ticks = {rule.key in self.allowed for rule in members}
            self.fields[grade] = forms.ChoiceField(
                label=GRADE_NAMES[grade],
                choices=_EXTENTS,
                widget=forms.RadioSelect({"class": "compact"}),
                initial="some" if len(ticks) == 2 else "all" if True in ticks else "none",
                required=False,
            )
            for kind, label in _KINDS.items():
                if of_kind := [rule for rule in members if rule.kind == kind]:
                    self.fields[f"{grade}-{kind}"] = forms.MultipleChoiceField(
                        label=label,
                        choices=[(rule.slug, rule.name) for rule in of_kind],
                        widget=forms.CheckboxSelectMultiple,
                        initial=[rule.slug for rule in of_kind if rule.key in self.allowed],
                        required=False,
                    )

    def cards(self) -> list[GradeCard]:
        cards = []
        for grade, members in self.members.items():
            nouns = [rule.noun for rule in members]
            cards.append(
                GradeCard(
                    meaning=GRADE_MEANINGS[grade],
                    contents=listed(counted(nouns.count(n), n) for n in dict.fromkeys(nouns)),
                    allowed=sum(rule.key in self.allowed for rule in members),
                    total=len(members),
                    extent=self[grade],
                    ticks=[self[name] for name in self.fields if name.startswith(f"{grade}-")],
                )
            )
        return cards

    def decisions(self) -> dict[Key, bool]:
        """All or None sets a whole grade, and a box that was changed is an exception to it."""
        decided: dict[Key, bool] = {}
        for grade, members in self.members.items():
            extent = self.cleaned_data[grade]
            if extent in ("all", "none") and extent != self.data.get(f"initial-{grade}"):
                decided |= {rule.key: extent == "all" for rule in members}
            for kind in _KINDS:
                shown = set(self.data.get(f"initial-{grade}-{kind}", "").split())
                ticked = set(self.cleaned_data.get(f"{grade}-{kind}", ()))
                decided |= {(kind, slug): slug in ticked for slug in shown ^ ticked}
        return decided


@require_http_methods(["GET", "POST"])
def allow_page(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    form = AllowForm(posted(request), campaign.rules)
    with refusals_on(form):
        if form.is_valid():
            said = allow(campaign=campaign, decisions=form.decisions(), actor=viewer(request))
            unchanged = "Nothing has changed. Choose All or None, or tick them one by one."
            messages.success(request, said or unchanged)
            return redirect("allowed", pk)
    return form_page(request, "rulebook/allowed.html", form, campaign=campaign)
