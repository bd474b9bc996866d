"""Reading a campaign's rules, and changing them by the review that its pages show."""

import json
from typing import Any, Literal

from django.http import Http404, HttpRequest, QueryDict
from ninja import Router, Schema
from ninja.pagination import paginate
from pydantic import Field, StrictBool, StrictInt

from campaigns.access import campaign_for_arbiter_or_404, campaign_or_404, viewer
from campaigns.models.campaign import Campaign
from exchange.api.kinds import Kind, one_of
from exchange.api.paging import Paging
from exchange.api.schemas import ReasonIn, Word
from exchange.api.steering import require_valid
from rulebook import proposals
from rulebook.choices import ChoiceForm, choices
from rulebook.house_rules import house_keys
from rulebook.packing import pack_of
from rulebook.proposals import Proposal
from rules.authoring.packs import FORMAT, VERSION, read_pack, write_pack
from rules.core.refusal import Refusal
from rules.core.ruleset import Rule, Rules
from rules.core.values import Slug
from rules.core.words import listed_briefly

router = Router(tags=["Rules"])


class PublishIn(Kind):
    """Rules in the rule language. One with the slug of a rule in force replaces it."""

    kind: Literal["publish"]
    rules: dict[Word, list[dict[str, Any]]] = Field({}, description="By kind of rule.")
    remove: dict[Word, list[Slug]] = Field({}, description="Slugs, by kind of rule.")


class PackIn(Kind):
    kind: Literal["pack"]
    pack: str = Field(description="The text of a rule pack.")
    options: bool = Field(True, description="Take its campaign options too.")


class HouseRuleIn(Kind):
    """One of the campaign's `house-rules`. A field that is left out keeps its value."""

    kind: Literal["house_rule"]
    choice: Slug
    values: dict[Word, StrictBool | StrictInt | Word | list[Word] | None] = Field({}, max_length=20)


RuleChange: Any = one_of(PublishIn, PackIn, HouseRuleIn)


class RuleChangeIn(ReasonIn):
    change: RuleChange
    preview: Word = Field("", description="From its review. Without it, nothing is changed.")


class ChangedOut(Schema):
    name: str
    noun: str
    status: str
    differences: list[str]

    @staticmethod
    def resolve_differences(changed: proposals.Changed) -> list[str]:
        return list(map(str, changed.differences))


class ReviewOut(Schema):
    changes: list[ChangedOut]
    obstacles: list[str] = Field([], description="Why it cannot be published.")
    consequences: list[str] = []
    preview: str | None = Field(None, description="Send it with the same change to publish that.")
    published: bool = False


class RuleSummary(Schema):
    kind: str
    slug: str
    name: str
    house_rule: bool


class RuleOut(RuleSummary):
    rule: dict[str, Any] = Field(description="In the rule language, ready to publish again.")


class PackOut(Schema):
    pack: str


class ChoiceFieldOut(Schema):
    name: str
    label: str
    help: str
    value: Any
    options: list[str]


class ChoiceOut(Schema):
    choice: str
    title: str
    example: str
    fields: list[ChoiceFieldOut]


@router.get("/campaigns/{int:campaign}/rules", response=list[RuleSummary])
@paginate(Paging)
def list_rules(request: HttpRequest, campaign: int, kind: str = "") -> Any:
    """Those in force, or those of one `kind`, such as warband, item, scenario or counter."""
    own = campaign_or_404(viewer(request), campaign)
    if kind and kind not in Rule.kinds:
        raise Refusal(f"The kinds of rule are: {', '.join(sorted(Rule.kinds))}.")
    changed = house_keys(own.rule_set)
    return [
        {"kind": of, "slug": slug, "name": name, "house_rule": (of, slug) in changed}
        for of in ([kind] if kind else sorted(Rule.kinds))
        for slug, name in own.rules.names(of).items()
    ]


@router.get("/campaigns/{int:campaign}/rules/{slug:kind}/{slug:slug}", response=RuleOut)
def get_rule(request: HttpRequest, campaign: int, kind: str, slug: str) -> Any:
    """As it is in force in the campaign."""
    own = campaign_or_404(viewer(request), campaign)
    rule = own.rules.named(kind, slug)
    if rule is None:
        raise Http404
    stored = rule.stored()
    del stored["kind"]
    return {**dict(rule), "house_rule": rule.key in house_keys(own.rule_set), "rule": stored}


@router.get("/campaigns/{int:campaign}/pack", response=PackOut)
def export_pack(request: HttpRequest, campaign: int) -> Any:
    """Its house rules and options as the text of a rule pack."""
    return {"pack": write_pack(pack_of(campaign_or_404(viewer(request), campaign))).decode()}


@router.get("/campaigns/{int:campaign}/house-rules", response=list[ChoiceOut])
@paginate(Paging)
def list_house_rules(request: HttpRequest, campaign: int) -> Any:
    """For arbiters: the plain choices of the House rules page, with their values in force."""
    rules = campaign_for_arbiter_or_404(viewer(request), campaign).rules
    return [
        {"choice": form.slug, "title": form.title, "example": form.example, "fields": _fields(form)}
        for form in choices(rules, QueryDict())
    ]


@router.post("/campaigns/{int:campaign}/rule-changes", response=ReviewOut)
def change_rules(request: HttpRequest, campaign: int, body: RuleChangeIn) -> Any:
    """For arbiters. Reviews a change, or with the review's `preview` publishes it.

    Battles already begun keep the rules they had.
    """
    own = campaign_for_arbiter_or_404(viewer(request), campaign)
    proposal, note = _proposed(own, body.change)
    proposal, before = proposal.fitted_to(own), own.rules
    after = proposal.applied_to(before)
    changes = proposals.changes(before, after)
    if body.preview:
        proposals.enact(
            campaign=own,
            proposal=proposal,
            seen=body.preview,
            note=f"{note}: {body.reason}" if body.reason else note,
            actor=viewer(request),
        )
        return {"changes": changes, "published": True}
    if obstacles := proposals.obstacles(own, proposal):
        return {"changes": changes, "obstacles": obstacles}
    return {
        "changes": changes,
        "consequences": proposals.consequences_in(own, after),
        "preview": proposal.token(own),
    }


def _proposed(campaign: Campaign, change: Any) -> tuple[Proposal, str]:
    """The proposal, with what the rule history is to say of it."""
    if isinstance(change, HouseRuleIn):
        form = _filled_in(campaign.rules, change)
        return form.proposal(), form.note()
    if isinstance(change, PublishIn):
        return _written_out(campaign.rules, change)
    pack = read_pack(change.pack.encode())
    proposal = proposals.proposal_of_pack(pack, campaign, with_options=change.options)
    return proposal, f"Imported {proposals.pack_name(pack)}"


def _written_out(rules: Rules, change: PublishIn) -> tuple[Proposal, str]:
    """Read as a pack, for its limits and its wording of faults. JSON is YAML on one line."""
    pack = {"format": FORMAT, "version": VERSION, "rules": change.rules, "removed": change.remove}
    try:
        read = read_pack(json.dumps(pack, ensure_ascii=False).encode())
    except Refusal as refusal:
        raise Refusal(str(refusal).replace("Line 1:", "change:", 1)) from refusal
    names = {
        "Published": [rule.name for rule in read.rules],
        "Removed": [rules.get(Rule.kinds[kind], slug).name for kind, slug in read.removed],
    }
    note = ". ".join(f"{what} {listed_briefly(named)}" for what, named in names.items() if named)
    return Proposal(read.rules, read.removed), note


def _filled_in(rules: Rules, change: HouseRuleIn) -> ChoiceForm:
    offered = {form.slug: form for form in choices(rules, QueryDict())}
    blank = offered.get(change.choice)
    if blank is None:
        raise Refusal(f"The choices are: {', '.join(offered)}.")
    if not change.values.keys() <= blank.fields.keys():
        raise Refusal(f"The values of “{blank.slug}” are: {', '.join(blank.fields)}.")
    sent = QueryDict(mutable=True)
    for name, value in ({field.name: field.initial for field in blank} | change.values).items():
        values = value if isinstance(value, list | tuple) else [value]
        sent.setlist(name, [str(one) for one in values if one is not None])
    form = type(blank)(sent, rules)
    require_valid(form)
    return form


def _fields(form: ChoiceForm) -> list[dict[str, Any]]:
    return [
        {
            "name": field.name,
            "label": field.label,
            "help": field.help_text,
            "value": field.field.to_python(field.initial),
            "options": [value for value, _ in getattr(field.field, "choices", ())],
        }
        for field in form
    ]
