"""The built-in versions that a campaign rests on, and the ones that this release has for it."""

from collections.abc import Iterable
from functools import lru_cache

from campaigns.models.campaign import Campaign, RuleChange
from campaigns.models.rules import RuleSet, RuleVersion
from campaigns.rulesets import load_rules, store_rule_set, store_rules
from rulebook.models.releases import Edition, Release
from rules.authoring.releases.naming import BUILT_IN, set_apart, stem
from rules.core.options import Options
from rules.core.ruleset import Key, Rule, Rules


def by_key(rules: Iterable[Rule]) -> dict[Key, Rule]:
    return {rule.key: rule for rule in rules}


def edition_of(campaign: Campaign, at: RuleChange | None = None) -> Edition:
    """Now, or after that change. Until one is recorded it is what the campaign began with."""
    editions = Edition.objects.filter(change__campaign=campaign).select_related("rule_set")
    editions = editions.filter(change__lte=at.pk) if at else editions
    if edition := editions.order_by("change").last():
        return edition
    first = campaign.rule_changes.select_related("rule_set").first()
    began_with = first.rule_set if first else campaign.rule_set
    return Edition(rule_set=began_with)


def base_of(campaign: Campaign, at: RuleChange | None = None) -> Rules:
    return load_rules(edition_of(campaign, at).rule_set)


def release_for(base: Iterable[Rule], own: Iterable[Key] = ()) -> dict[Key, Rule]:
    """This release's rules, under the slugs that they have beside a campaign's own."""
    apart = {(rule.kind, stem(rule.slug)) for rule in base if rule.slug.endswith(BUILT_IN)}
    shipped = load_rules(Release.objects.select_related("rule_set").get().rule_set)
    return _set_apart(shipped, frozenset({*apart, *own}))


@lru_cache(maxsize=16)
def _set_apart(shipped: Rules, taken: frozenset[Key]) -> dict[Key, Rule]:
    return set_apart(by_key(shipped), taken)


def built_in_set(rules: Iterable[Rule]) -> RuleSet:
    versions = store_rules(rules)
    unmarked = [version.pk for version in versions if not version.built_in]
    RuleVersion.objects.filter(pk__in=unmarked).update(built_in=True)
    return store_rule_set(Options(), versions)


def record_edition(campaign: Campaign, base: Iterable[Rule], corrected: Iterable[str]) -> None:
    """It holds from the campaign's latest change of rules."""
    fields = {"rule_set": built_in_set(base), "corrections": sorted(corrected)}
    Edition.objects.update_or_create(change=campaign.rule_changes.latest("pk"), defaults=fields)


def inherit_edition(change: RuleChange, source: Campaign) -> None:
    """For a campaign that begins with another's rules, so that its house rules stay its own."""
    edition = edition_of(source)
    Edition.objects.create(
        change=change, rule_set=edition.rule_set, corrections=edition.corrections
    )
