"""The page on which an arbiter adopts a release's changes, and settles any clash."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from campaigns.access import campaign_for_arbiter_or_404, viewer
from campaigns.models.campaign import Campaign
from campaigns.rulesets import digest
from campaigns.views.form_pages import posted
from rulebook.proposals import Proposal, enact
from rulebook.updates import Update, release_updates
from rules.authoring.differences import Difference, differences
from rules.authoring.releases.merging import RuleClash
from rules.core.refusal import Refusal, Stale
from rules.core.words import listed_briefly


@dataclass(frozen=True)
class UpdateCard:
    update: Update
    differences: list[Difference]
    clashes: list[tuple[RuleClash, forms.BoundField]]


class AdoptForm(forms.Form):
    seen = forms.CharField(required=False)
    # The update whose own button was pressed. With none, all are adopted.
    only = forms.CharField(required=False)

    def __init__(self, data: Any, updates: list[Update]) -> None:
        super().__init__(data)
        self.wanted = [u for u in updates if self.data.get("only", "") in ("", u.id)]
        self.cards = [self._card(update) for update in updates]
        self.cards.sort(key=lambda card: not card.clashes)

    def _card(self, update: Update) -> UpdateCard:
        merged, clashes = update.merged(), []
        for clash in merged.clashes:
            name = f"keep-{digest([update.id, clash.id])[:16]}"
            self.fields[name] = forms.ChoiceField(
                choices=[("club", "Ours"), ("release", "The release's")],
                required=self.data.get("only", "") in ("", update.id),
                error_messages={"required": "Choose which to keep."},
            )
            clashes.append((clash, self[name]))
        rules = update.rules
        return UpdateCard(update, differences(update.in_force, merged.rule, rules, rules), clashes)

    def proposal(self) -> Proposal:
        choices = {
            card.update.id: {clash.id: self.cleaned_data[f.name] for clash, f in card.clashes}
            for card in self.cards
        }
        return Proposal(
            publish=[update.merged(choices[update.id]).rule for update in self.wanted],
            adopt=[update.latest for update in self.wanted],
        )


def _token(campaign: Campaign, updates: list[Update]) -> str:
    versions = [[update.base.stored(), update.latest.stored()] for update in updates]
    return digest([campaign.rule_set.digest, versions])


@require_http_methods(["GET", "POST"])
def adopt(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = campaign_for_arbiter_or_404(viewer(request), pk)
    updates = release_updates(campaign)
    form, seen = AdoptForm(posted(request), updates), _token(campaign, updates)
    then = "adopt-rules" if len(form.wanted) < len(updates) else "house-rules"
    if form.is_bound and not form.wanted:
        return redirect(then, pk)
    refusal, status = "", 422 if form.errors else 200
    if form.is_valid():
        names = listed_briefly([update.in_force.name for update in form.wanted])
        note = f"Adopted this release's changes to {names}"
        try:
            if form.cleaned_data["seen"] != seen:
                raise Stale("The rules have changed since you opened this page. Read it again.")
            proposal = form.proposal()
            token = proposal.token(campaign)
            enact(
                campaign=campaign, proposal=proposal, seen=token, note=note, actor=viewer(request)
            )
        except Refusal as error:
            refusal, status = str(error), 409 if isinstance(error, Stale) else 422
        else:
            messages.success(request, f"{note}. Battles already begun keep the rules they had.")
            return redirect(then, pk)
    context = {"campaign": campaign, "form": form, "seen": seen, "refusal": refusal}
    return render(request, "rulebook/updates.html", context, status=status)
