"""Starting a campaign under some rules, and moving it to others."""

from collections.abc import Iterable

from django.db import transaction

from campaigns.access import lock_for_arbiter
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign, Membership, RuleChange
from campaigns.models.rules import RuleSet
from campaigns.rulesets import built_in_rule_set, names_of, store_rule_set, store_rules
from rules.core.options import Options
from rules.core.refusal import Refusal
from rules.core.ruleset import Rule


@transaction.atomic
def create_campaign(*, name: str, options: Options, arbiter: User) -> Campaign:
    campaign = Campaign.objects.create(name=name, rule_set=built_in_rule_set(options))
    Membership.objects.create(campaign=campaign, user=arbiter, role=Membership.Role.ARBITER)
    RuleChange.objects.create(
        campaign=campaign, rule_set=campaign.rule_set, actor=arbiter, note="The campaign begins"
    )
    return campaign


@transaction.atomic
def change_rules(
    *,
    campaign: Campaign,
    actor: User,
    note: str,
    options: Options | None = None,
    publish: Iterable[Rule] = (),
    remove: Iterable[tuple[str, str]] = (),
) -> Campaign:
    """Moves the campaign to a new rule set. `remove` holds (kind, slug) pairs.

    Battles already begun keep the rule set they pinned.
    """
    campaign = lock_for_arbiter(campaign.pk, actor, "change its rules")
    removed = set(remove)
    kept = [
        v for v in names_of(campaign.rule_set.versions.all()) if (v.kind, v.slug) not in removed
    ]
    options = options or campaign.rules.options
    if why := why_too_few_chapters(campaign, options):
        raise Refusal(why)
    rule_set = store_rule_set(options, [*kept, *store_rules(publish)])
    if rule_set != campaign.rule_set:
        move_to(campaign, rule_set, actor=actor, note=note)
    return campaign


def why_too_few_chapters(campaign: Campaign, options: Options) -> str:
    if options.chapters >= min(campaign.chapter, campaign.rules.options.chapters):
        return ""
    return (
        f"The campaign has reached chapter {campaign.chapter}, "
        f"so it cannot end with chapter {options.chapters}."
    )


def move_to(campaign: Campaign, rule_set: RuleSet, *, actor: User | None, note: str) -> None:
    """The campaign must be locked. A change that a release makes has no actor."""
    campaign.rule_set = rule_set
    # Without shared rounds, nobody could open a closed chapter again.
    campaign.chapter_open |= campaign.rules.options.chapter_mode == "per_battle"
    campaign.save(update_fields=["rule_set", "chapter_open"])
    RuleChange.objects.create(campaign=campaign, rule_set=rule_set, actor=actor, note=note)
