"""The forms that take a roster file and correct what was made of it."""

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.rulesets import digest
from exchange.forms.review_fields import LinesField, NamesField, TargetField, number_field
from exchange.forms.review_lines import ReviewRow, correct_line, line_fields
from exchange.models.imports import PendingImport
from exchange.rosters import limits
from exchange.rosters.assembly import assemble, stash_names
from exchange.rosters.corrections import Corrections
from exchange.rosters.listing import Listing
from exchange.rosters.names import Index
from exchange.rosters.placing import Placed
from exchange.rosters.reading import read_club
from exchange.services.importing import preview
from rules.core.catalogue import WarbandList
from rules.core.refusal import Refusal
from rules.core.words import capital
from warbands.forms.building import FoundingForm, name_field
from warbands.sheet import build_line

_QUERY = "query-"


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    widget = FilesInput

    def clean(self, data: Any, initial: Any = None) -> list[UploadedFile]:
        clean_one = super().clean
        return list(filter(None, (clean_one(file) for file in data or ())))


class UploadForm(forms.Form):
    file = FilesField(
        label="Roster files",
        help_text="One, several, or a zip of a whole club's.",
        allow_empty_file=True,
        required=False,
    )
    text = forms.CharField(
        label="Or paste a roster", required=False, widget=forms.Textarea({"rows": 5})
    )
    key = forms.CharField(required=False, max_length=64)

    def clean(self) -> None:
        self.listings: list[Listing] = []
        if self.errors:
            return
        files, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if not (files or text):
            raise forms.ValidationError("Choose a file or paste a roster.")
        if len(files) > 1 and sum(file.size for file in files) > limits.CLUB_BYTES:
            most = limits.CLUB_BYTES // 2**20
            raise forms.ValidationError(f"The files come to over {most} MB. Bring fewer at once.")
        given = [(file.name, file.read(limits.FILE_BYTES + 1)) for file in files]
        if text:
            given.append(("The pasted text", text.encode(errors="replace")))
        try:
            self.listings = read_club(given)
        except Refusal as refusal:
            raise forms.ValidationError(f"{refusal} Nothing was imported.") from refusal


class ReviewForm(forms.Form):
    """Shows the import with the corrections so far. What differs from that is a new correction."""

    name = name_field(label="Warband name")
    type = forms.ChoiceField(label="Warband list", required=False)

    def __init__(self, data: Any, pending: PendingImport, campaign: Campaign, viewer: User) -> None:
        super().__init__(data)
        self.listing, self.before, self.rules = pending.listing, pending.corrections, campaign.rules
        self.uid = pending.uid
        self.result = preview(pending, campaign)
        self.version = version_of(pending, campaign)
        roster = self.result.roster
        fields: dict[str, Any] = self.fields
        self.initial = {"name": roster.name, "type": roster.type, "player": viewer.pk}
        lists = [
            (warband_list.slug, warband_list.name) for warband_list in self.rules.all(WarbandList)
        ]
        fields["type"].choices = [("", f"No list: {self.listing.type}"), *lists]
        fields["gold"] = number_field("Gold", roster.gold, limits.LOWEST_NUMBER)
        fields["shards"] = number_field(capital(self.rules.treasure.name), roster.shards)
        heroes = {p.number: p.group for p in self.result.lines if p.group and p.role == "hero"}
        if heroes:
            leader = next((n for n, hero in heroes.items() if hero.id == roster.leader), None)
            choices = [(str(number), hero.name) for number, hero in heroes.items()]
            fields["leader"] = forms.TypedChoiceField(
                choices=[("", "As in the file"), *choices] if leader is None else choices,
                initial=leader,
                coerce=int,
                empty_value=None,
                required=False,
            )
        if player := FoundingForm(None, campaign, viewer).fields.get("player"):
            fields["player"] = player
        self.heading = [self[name] for name in fields]
        fields["stash"] = NamesField("Stash, one to a line", stash_names(self.listing, self.before))
        fields["notes"] = LinesField("Notes", self._notes())
        for query in self.result.queries:
            fields[_QUERY + query.key] = forms.ChoiceField(
                label=query.text,
                choices=list(query.options.items()),
                initial=query.answer,
                widget=forms.RadioSelect,
            )
        self.queries = [self[_QUERY + query.key] for query in self.result.queries]
        self.rows = [self._row(placed) for placed in self.result.lines]
        self.suggestions = {match.topic: match.options for match in self.result.matches}
        indexes = {
            topic: Index((target, target.names) for target in targets)
            for topic, targets in self.suggestions.items()
        }
        for match in self.result.matches:
            fields[match.key] = TargetField(match, indexes[match.topic])

    def _notes(self) -> str:
        """The roster's notes, without what an answer adds to them."""
        written = self.listing.exact.notes if self.listing.exact else self.listing.notes
        return written if self.before.notes is None else self.before.notes

    def _row(self, placed: Placed) -> ReviewRow:
        roster, group = self.result.roster, placed.group
        # One whom an answer has taken off the roster is shown as he was.
        if group and group not in roster.groups:
            others = (other for other in roster.groups if other.id != group.id)
            roster = roster.but(groups=(*others, group))
        fields = line_fields(placed, roster, self.rules, self.before)
        named = {f"{name}-{placed.number}": field for name, field in fields.items()}
        self.fields.update(named)
        shown = build_line(roster, self.rules, group) if group else None
        return ReviewRow(placed, shown, [self[name] for name in named])

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.after = assemble(self.listing, self.rules, self.corrections(), self.uid)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal

    @property
    def names(self) -> dict[str, list[forms.BoundField]]:
        """The fields of the matched names, by how sure the match is."""
        by_certainty: dict[str, list[forms.BoundField]] = {}
        for match in self.result.matches:
            by_certainty.setdefault(match.certainty, []).append(self[match.key])
        return by_certainty

    @property
    def needs_another_look(self) -> bool:
        """What was typed has been matched or asked about in a way that he has not seen."""
        before, after = self.result, self.after
        new_doubts = {m.key for m in after.matches if m.certainty in ("guessed", "unknown")}
        new_doubts -= {match.key for match in before.matches}
        new_queries = {q.key for q in after.queries} - {q.key for q in before.queries}
        overruled = any(
            self.cleaned_data[f"role-{placed.number}"] != placed.role
            for placed in after.lines
            if f"role-{placed.number}" in self.changed_data
        )
        return bool(new_doubts or new_queries or overruled)

    def corrections(self) -> Corrections:
        fixes: dict[str, Any] = self.before.model_dump()
        for name in self.changed_data:
            value, (field, _, number) = self.cleaned_data[name], name.partition("-")
            if name.startswith(_QUERY):
                fixes["answers"][number] = value
            elif (field == "type" and number) or any(m.key == name for m in self.result.matches):
                fixes["matches"][name] = value
            elif number:
                correct_line(fixes, self.result.lines[int(number)], field, value)
            elif name != "player":
                fixes[name] = value
        if "type" in self.changed_data:
            # Another list has other types of warrior.
            chosen = fixes["matches"].items()
            fixes["matches"] = {key: to for key, to in chosen if not to.startswith("unit:")}
        return Corrections.model_validate(fixes)


def version_of(pending: PendingImport, campaign: Campaign) -> str:
    """Names all that the review page is drawn from, so that an old page is known for one."""
    return digest([pending.corrections_json, campaign.rule_set.digest])
