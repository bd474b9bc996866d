"""Beginning, saving and discarding drafts of rules."""

import json
from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from campaigns.access import lock_for_arbiter
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.models.rules import RuleVersion
from campaigns.rulesets import digest
from rulebook.editing.nodes import Data, Node, free_slug, slug_for
from rulebook.models.drafts import RuleDraft
from rules.authoring.checking import MAX_CHARACTERS, MAX_PARTS
from rules.authoring.parts import references
from rules.core.catalogue import WarbandList
from rules.core.refusal import Refusal, Stale
from rules.core.ruleset import Rule, Rules

MAX_DRAFTS = 200


def find_draft(campaign: Campaign, kind: str, slug: str) -> RuleDraft | None:
    """The saved draft, or else an unsaved one of the version in force."""
    draft = campaign.rule_drafts.select_related("editor").filter(kind=kind, slug=slug).first()
    rule = campaign.rules.named(kind, slug)
    if draft or rule is None:
        return draft
    stored = rule.stored()
    fields = {"name": rule.name, "body": json.dumps(stored), "base": digest(stored)}
    return RuleDraft(campaign=campaign, kind=kind, slug=slug, **fields)


def with_drafts(campaign: Campaign) -> Rules:
    """The rules in force and the new ones being drafted, which drafts may name."""
    rules = campaign.rules
    new = [d for d in campaign.rule_drafts.all() if not rules.named(d.kind, d.slug)]
    return rules.amended(*(Node.of_rule(draft.data).value() for draft in new)) if new else rules


def drafts_needed(campaign: Campaign, draft: RuleDraft) -> list[RuleDraft]:
    """The draft and the new rules that it names, which can only be published together."""
    rules = campaign.rules
    new = {
        (other.kind, other.slug): other
        for other in campaign.rule_drafts.exclude(kind=draft.kind, slug=draft.slug)
        if not rules.named(other.kind, other.slug)
    }
    needed = [draft]
    for needing in needed:
        for kind, slug in sorted(references(Node.of_rule(needing.data).value())):
            if named := new.pop(("hireling" if kind == "unit" else kind, slug), None):
                needed.append(named)
    return needed


@transaction.atomic
def begin_draft(
    *, campaign: Campaign, kind: str, name: str, copy_of: Rule | None, actor: User, key: str
) -> RuleDraft:
    campaign = lock_for_arbiter(campaign.pk, actor, "change its rules")
    if begun := campaign.rule_drafts.filter(key=key).first():
        return begun
    drafts = campaign.rule_drafts.filter(kind=kind)
    names = {**campaign.rules.names(kind), **dict(drafts.values_list("slug", "name"))}
    noun = Rule.kinds[kind].noun
    if name.casefold() in map(str.casefold, names.values()):
        raise Refusal(f"Another {noun} is already called {name}. Edit it, or choose another name.")
    # Never the slug of a rule that was removed: old rosters and battles still name that one.
    versions = RuleVersion.objects.filter(kind=kind)
    played = versions.filter(rule_sets__in=campaign.rule_changes.values("rule_set"))
    taken = (played | versions.filter(built_in=True)).values_list("slug", flat=True).distinct()
    slug = free_slug(slug_for(name, noun), [*names, *taken])
    data = {**(_copied(copy_of, slug) if copy_of else {}), "kind": kind, "slug": slug, "name": name}
    draft = RuleDraft(campaign=campaign, kind=kind, slug=slug, key=key)
    _write(draft, data, actor)
    return draft


def _copied(rule: Rule, slug: str) -> Data:
    """Where the original names itself, as Multiple Injuries does, the copy names the copy."""
    root = Node.of_rule(rule.stored())
    for node in root.descendants():
        for slot in node.slots.values():
            if slot.shape == "ref" and slot.target == rule.kind and slot.name in node.data:
                held = node.data[slot.name] if slot.many else [node.data[slot.name]]
                named = [slug if held_slug == rule.slug else held_slug for held_slug in held]
                node.data[slot.name] = named if slot.many else named[0]
    if isinstance(rule, WarbandList):
        root.data["variant_of"] = [rule.slug, *rule.variant_of]
    return {name: value for name, value in root.data.items() if name not in ("aliases", "source")}


@transaction.atomic
def save_draft(*, draft: RuleDraft, data: Data, actor: User, key: str, led_to: str) -> None:
    """Replaces the draft as it was read with `data`, unless someone has changed it since."""
    campaign = lock_for_arbiter(draft.campaign_id, actor, "change its rules")
    now = find_draft(campaign, draft.kind, draft.slug)
    if now and now.key == key:
        return
    if now is None or now.body != draft.body:
        raise Stale("Another arbiter changed this draft at the same moment. Try again.")
    rule = Node.of_rule(data).finished()
    data = rule.stored() if rule else data
    if data != now.data:
        now.key, now.led_to = key, led_to
        _write(now, data, actor)


def _write(draft: RuleDraft, data: Data, actor: User) -> None:
    body = json.dumps(data, ensure_ascii=False)
    parts = sum(1 for _ in Node.of_rule(data).descendants())
    if len(body) > MAX_CHARACTERS or parts > MAX_PARTS:
        raise Refusal(
            f"A rule may have {MAX_PARTS} parts and {MAX_CHARACTERS:,} characters. "
            "Remove something first."
        )
    if draft.pk is None and draft.campaign.rule_drafts.count() >= MAX_DRAFTS:
        raise Refusal(f"A campaign may have {MAX_DRAFTS} drafts. Publish or discard some first.")
    draft.name, draft.body, draft.editor, draft.edited = data["name"], body, actor, timezone.now()
    draft.save()


def drafts_token(drafts: Iterable[RuleDraft]) -> str:
    return digest([draft.body for draft in drafts])


@transaction.atomic
def discard_draft(*, campaign: Campaign, kind: str, slug: str, seen: str, actor: User) -> None:
    campaign = lock_for_arbiter(campaign.pk, actor, "change its rules")
    for draft in campaign.rule_drafts.filter(kind=kind, slug=slug):
        if drafts_token([draft]) != seen:
            who = draft.editor or "Another arbiter"
            raise Stale(f"{who} has changed this draft since you opened the page.")
        draft.delete()
