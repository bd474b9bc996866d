"""How a campaign's rules stand to the built-in ones, and the versions it has played under."""

from dataclasses import dataclass

from campaigns.models.campaign import Campaign, RuleChange
from campaigns.models.rules import RuleSet, RuleVersion
from campaigns.rulesets import load_rules, read_rules
from rulebook.editions import base_of, edition_of
from rulebook.models.releases import Release
from rules.authoring.releases.merging import merge
from rules.core.ruleset import Key, Rule


def house_keys(rule_set: RuleSet) -> set[Key]:
    return set(rule_set.versions.filter(built_in=False).values_list("kind", "slug"))


def house_rules(rule_set: RuleSet) -> list[Rule]:
    """The rules in it that no release has shipped, by kind and name."""
    keys = house_keys(rule_set)
    return [rule for rule in load_rules(rule_set) if rule.key in keys]


def removed_rules(campaign: Campaign) -> list[RuleVersion]:
    """The built-in rules that its arbiters have taken out."""
    versions = edition_of(campaign).rule_set.versions.exclude(rule_sets=campaign.rule_set)
    return [v for v in versions.order_by("name") if not campaign.rules.named(v.kind, v.slug)]


@dataclass(frozen=True)
class PastVersion:
    version: RuleVersion
    # When it last came into force. None for a built-in version that never has.
    change: RuleChange | None
    in_force: bool
    # It is the built-in version that the campaign rests on now.
    is_base: bool


def versions_of(campaign: Campaign, kind: str, slug: str) -> list[PastVersion]:
    """Each version that the campaign has had, latest first, and the built-in one."""
    changes = list(campaign.rule_changes.select_related("actor"))
    links = RuleSet.versions.through.objects.filter(
        ruleset__in=campaign.rule_changes.values("rule_set"),
        ruleversion__kind=kind,
        ruleversion__slug=slug,
    )
    held = {link.ruleset_id: link.ruleversion for link in links.select_related("ruleversion")}
    base = list(edition_of(campaign).rule_set.versions.filter(kind=kind, slug=slug))
    began: dict[RuleVersion, RuleChange | None] = dict.fromkeys(base)
    previous = None
    for change in changes:
        version = held.get(change.rule_set_id)
        if version and version != previous:
            began.pop(version, None)
            began[version] = change
        previous = version
    now = held.get(campaign.rule_set_id)
    return [
        PastVersion(version, change, version == now, version in base)
        for version, change in reversed(began.items())
    ]


def brought_forward(campaign: Campaign, past: PastVersion) -> Rule:
    """A house rule's differences on today's built-in version. A built-in one is left as it was."""
    [rule] = read_rules([past.version])
    then, now = base_of(campaign, past.change).named(*rule.key), base_of(campaign).named(*rule.key)
    if past.version.built_in or then is None or now is None:
        return rule
    return merge(then, rule, now, campaign.rules).rule


def corrections_lacking(campaign: Campaign, built_in: Rule) -> list[str]:
    """The notes of the corrections that the campaign has had and this earlier version lacks."""
    base = base_of(campaign).named(*built_in.key)
    return [
        erratum.note
        for erratum in Release.objects.get().errata
        if base and erratum.concerns(built_in) and erratum.applied_to(built_in, base) != built_in
    ]


def on_version_in_force(campaign: Campaign, drafted: Rule, *, begun_from: str) -> Rule:
    """A draft's differences from the version with that digest, made on the one now in force."""
    in_force = campaign.rules.named(*drafted.key)
    begun = read_rules(RuleVersion.objects.filter(digest=begun_from))
    if in_force is None or not begun or begun[0].key != drafted.key:
        return drafted
    return merge(begun[0], drafted, in_force, campaign.rules).rule
