"""Every change to a campaign's rules is proposed, reviewed and then enacted."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from django.db import transaction

from campaigns.access import lock, lock_for_arbiter, require_running
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.rule_changes import change_rules, move_to, why_too_few_chapters
from campaigns.rulesets import digest
from pictures.encoding import Encoded
from pictures.store import store_picture
from rulebook.editing.drafts import drafts_needed, drafts_token
from rulebook.editions import base_of, edition_of, record_edition
from rulebook.in_use import awaited, losses
from rulebook.models.drafts import RuleDraft
from rulebook.pack_pictures import with_pictures
from rulebook.packing import pack_of, unpacked
from rulebook.repricing import with_lists_following
from rules.authoring.checking import problems_of_change
from rules.authoring.consequences import consequences
from rules.authoring.differences import Difference, differences
from rules.authoring.packs import MAX_RULES, Pack, write_pack
from rules.authoring.parts import DISPENSABLE, users_of
from rules.authoring.reading import Reader
from rules.core.allowing import allowed_keys, allowing
from rules.core.grades import Graded
from rules.core.options import Options
from rules.core.refusal import Refusal, Stale
from rules.core.ruleset import OPTIONAL_KINDS, Key, Rule, Rules
from rules.core.words import listed

# What the apps above this one do once a change is made. Each is given the campaign, still locked,
# the rules that it had before, and the arbiter.
AFTER_ENACTING: list[Callable[[Campaign, Rules, User], None]] = []


@dataclass(frozen=True)
class Proposal:
    publish: Sequence[Rule] = ()
    remove: Sequence[Key] = ()
    options: Options | None = None
    # Built-in versions for the campaign to rest on from now on.
    adopt: Sequence[Rule] = ()
    # Those that its maps name and the campaign lacks.
    pictures: Sequence[Encoded] = ()

    def fitted_to(self, campaign: Campaign) -> "Proposal":
        """Grades stay as the release gave them, and what is allowed names no absent rule."""
        base = base_of(campaign)
        publish = [
            rule.but(grade=getattr(base.named(*rule.key), "grade", None))
            if isinstance(rule, Graded)
            else rule
            for rule in with_lists_following(self.publish, campaign.rules, base)
        ]
        after = replace(self, publish=publish).applied_to(campaign.rules)
        return replace(self, publish=publish, options=allowing(allowed_keys(after), after))

    def applied_to(self, rules: Rules) -> Rules:
        removed = set(self.remove)
        kept = (rule for rule in rules if rule.key not in removed)
        return Rules(self.options or rules.options, [*kept, *self.publish])

    def token(self, campaign: Campaign) -> str:
        """Names what a review showed, so that nothing else is enacted in its place."""
        rules = [rule.stored() for rule in self.publish]
        options = (self.options or campaign.rules.options).stored()
        return digest([campaign.rule_set.digest, rules, list(self.remove), options])


@dataclass(frozen=True)
class Changed:
    name: str
    noun: str
    status: str
    differences: list[Difference]


def proposal_of_pack(pack: Pack, campaign: Campaign, *, with_options: bool) -> Proposal:
    """Slow if the pack has pictures, so call it before taking the lock."""
    local = unpacked(pack, campaign)
    options = Options.model_validate(campaign.rules.options.stored() | local.options)
    rules, pictures = with_pictures(local.rules, pack.pictures, campaign)
    return Proposal(rules, local.removed, options if with_options else None, pictures=pictures)


def pack_name(pack: Pack) -> str:
    return f"the rule pack of {pack.name}" if pack.name else "a rule pack"


def consequences_in(campaign: Campaign, after: Rules) -> list[str]:
    """What moving to these rules would mean for the warbands that are playing."""
    playing = campaign.warbands.exclude(phase="retired").select_related("snapshot")
    return consequences(campaign.rules, after, [warband.roster for warband in playing])


def changes(before: Rules, after: Rules) -> list[Changed]:
    changed = []
    if options := differences(before.options, after.options, before, after):
        changed.append(Changed("Campaign options", "", "Changed", options))
    for rule in after:
        old = before.named(*rule.key)
        if old is None:
            changed.append(Changed(rule.name, rule.noun, "New", _contents(rule, after)))
        elif old != rule:
            differing = differences(old, rule, before, after)
            changed.append(Changed(rule.name, rule.noun, "Changed", differing))
    gone = (rule for rule in before if not after.named(*rule.key))
    return changed + [Changed(rule.name, rule.noun, "Removed", []) for rule in gone]


def _contents(rule: Rule, rules: Rules) -> list[Difference]:
    reader = Reader(rules, rule)
    contents = [Difference(("Description",), after=rule.text)] if rule.text else []
    for slot in reader.shown_slots(rule):
        if slot.shape == "part" and slot.many:
            contents += (
                Difference((slot.label,), after=reader.line(part))
                for part in getattr(rule, slot.name)
            )
        else:
            contents.append(Difference((slot.label,), after=reader.field(rule, slot)))
    return contents


def obstacles(campaign: Campaign, proposal: Proposal) -> list[str]:
    before = campaign.rules
    after = proposal.applied_to(before)
    reasons = []
    for rule in filter(None, (before.named(*key) for key in proposal.remove)):
        if rule.kind not in OPTIONAL_KINDS and base_of(campaign).named(*rule.key):
            reasons.append(f"{rule.name} is built in and the app needs it. Edit it instead.")
        elif rule.kind not in DISPENSABLE and (users := users_of(rule, after)):
            names = listed(user.name for user in users)
            reasons.append(f"{rule.name} cannot be removed while it is used by {names}.")
            if rule.kind in ("warband", "hireling"):
                reasons.append("To keep players from it, bar it on the House rules page instead.")
    return [
        *(reasons or problems_of_change(before, after)),
        *_names_taken(campaign, proposal, after),
        *filter(None, [why_too_few_chapters(campaign, after.options)]),
        *losses(campaign, after),
        *awaited(campaign, proposal.remove),
    ]


def _names_taken(campaign: Campaign, proposal: Proposal, after: Rules) -> Iterator[str]:
    """A name that a release gave, or that a rule has already, is never the arbiter's mistake."""
    for rule in proposal.publish:
        known = (campaign.rules.named(*rule.key), base_of(campaign).named(*rule.key))
        if proposal.adopt or any(old and old.name == rule.name for old in known):
            continue
        others = (other for other in after.all(type(rule)) if other.slug != rule.slug)
        if any(o.name.casefold() == rule.name.casefold() for o in others):
            yield f"Another {rule.noun} is called {rule.name}. Give this one a name of its own."


@transaction.atomic
def enact(*, campaign: Campaign, proposal: Proposal, seen: str, note: str, actor: User) -> None:
    campaign = lock_for_arbiter(campaign.pk, actor, "change its rules")
    require_running(campaign)
    before = campaign.rules
    changing = bool(changes(before, proposal.applied_to(before)))
    if not (changing or proposal.adopt):
        return
    if seen != proposal.token(campaign):
        raise Stale("Another arbiter has changed the rules or this draft. Read it again first.")
    if reasons := obstacles(campaign, proposal):
        raise Refusal(" ".join(reasons))
    for picture in proposal.pictures:
        store_picture(campaign, picture, pinned=True)
    campaign = change_rules(
        campaign=campaign,
        actor=actor,
        note=note,
        options=proposal.options,
        publish=proposal.publish,
        remove=proposal.remove,
    )
    if proposal.adopt:
        if not changing:
            move_to(campaign, campaign.rule_set, actor=actor, note=note)
        base = base_of(campaign).amended(*proposal.adopt)
        record_edition(campaign, base, edition_of(campaign).corrected)
    _require_portable(pack_of(campaign))
    for follow in AFTER_ENACTING:
        follow(campaign, before, actor)


def _require_portable(pack: Pack) -> None:
    """A campaign's house rules always fit in a pack that can be imported."""
    if len(pack.rules) > MAX_RULES:
        raise Refusal(f"A campaign may have {MAX_RULES} house rules. Remove some first.")
    write_pack(pack)


@transaction.atomic
def publish_draft(
    *, draft: RuleDraft, reviewed: str, proposal: Proposal, seen: str, note: str, actor: User
) -> None:
    """`reviewed` is the `drafts_token` of the drafts that the proposal was made from."""
    campaign = lock(draft.campaign_id)
    stored = campaign.rule_drafts.filter(pk=draft.pk).first()
    drafts = drafts_needed(campaign, stored) if stored else []
    if drafts and drafts_token(drafts) != reviewed:
        raise Stale("Another arbiter has just changed this draft. Read it again first.")
    enact(campaign=campaign, proposal=proposal, seen=seen, note=note, actor=actor)
    campaign.rule_drafts.filter(pk__in=[published.pk for published in drafts]).delete()
