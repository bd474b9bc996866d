"""Naming a campaign and choosing its options."""

from collections.abc import Sequence

from django.db import transaction

from campaigns.access import lock_account, lock_for_arbiter
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign, Membership
from campaigns.models.rules import RuleVersion
from campaigns.rule_changes import change_rules, create_campaign, move_to
from campaigns.rulesets import VersionName, digest, names_of, store_rule_set, store_rules
from rules.core.allowing import allowed_keys, allowing, graded, is_allowed
from rules.core.options import ALLOWING, CHOICE_LABELS, Options
from rules.core.refusal import Refusal
from rules.core.ruleset import Key, Rule
from rules.core.settings import Setting
from rules.core.tables import Table
from rules.core.words import listed_briefly


@transaction.atomic
def start_campaign(
    *, name: str, options: Options, arbiter: User, rules: Sequence[Rule] = ()
) -> Campaign:
    """`rules` are a preset's. A second tap finds the untouched campaign that the first one made."""
    lock_account(arbiter)
    twins = Campaign.objects.filter(
        name=name, revision=0, memberships__user=arbiter, memberships__role=Membership.Role.ARBITER
    )
    for twin in twins:
        if twin.rules.options == options and all(twin.rules.named(*r.key) == r for r in rules):
            return twin
    campaign = create_campaign(name=name, options=options, arbiter=arbiter)
    if rules:
        versions: list[RuleVersion | VersionName] = [
            *names_of(campaign.rule_set.versions.all()),
            *store_rules(rules),
        ]
        note = f"The preset adds {listed_briefly([rule.name for rule in rules])}."
        move_to(campaign, store_rule_set(options, versions), actor=arbiter, note=note)
    return campaign


def fingerprint(campaign: Campaign) -> str:
    return digest([campaign.name, campaign.rules.options.stored()])


@transaction.atomic
def change_settings(
    *, campaign: Campaign, name: str, options: Options, seen: str, actor: User
) -> None:
    """`seen` is the fingerprint of the settings that the form began from."""
    campaign = lock_for_arbiter(campaign.pk, actor, "change its settings")
    before = campaign.rules.options
    if (name, options) == (campaign.name, before):
        return
    if seen != fingerprint(campaign):
        raise Refusal(
            "The settings have changed since you opened this page. "
            "Open it again to see them, then make your change."
        )
    campaign.name = name
    campaign.save(update_fields=["name"])
    changed = [
        f"{field.title}: {_words(campaign, getattr(options, option))}."
        for option, field in Options.model_fields.items()
        if getattr(options, option) != getattr(before, option) and option not in ALLOWING
    ]
    if allowed := [
        rule.name
        for rule in graded(campaign.rules)
        if is_allowed(rule, options) and not is_allowed(rule, before)
    ]:
        changed.append(f"Now allowed: {listed_briefly(allowed)}.")
    change_rules(campaign=campaign, actor=actor, note=" ".join(changed), options=options)


@transaction.atomic
def allow(*, campaign: Campaign, decisions: dict[Key, bool], actor: User) -> str:
    """Allows or bars these lists and hirelings, and returns what the rule history says of it."""
    campaign = lock_for_arbiter(campaign.pk, actor, "change its settings")
    rules = campaign.rules
    before = allowed_keys(rules)
    after = {rule.key for rule in graded(rules) if decisions.get(rule.key, rule.key in before)}
    added = [rule.name for rule in graded(rules) if rule.key in after and rule.key not in before]
    barred = [rule.name for rule in graded(rules) if rule.key in before and rule.key not in after]
    said = {"Now allowed": added, "No longer allowed": barred}
    note = " ".join(f"{what}: {listed_briefly(names)}." for what, names in said.items() if names)
    if note:
        change_rules(campaign=campaign, actor=actor, note=note, options=allowing(after, rules))
    return note


def _words(campaign: Campaign, value: bool | int | str) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, int):
        return str(value)
    rule = campaign.rules.find(Setting, value) or campaign.rules.find(Table, value)
    return CHOICE_LABELS.get(value) or (rule.name if rule else value)
