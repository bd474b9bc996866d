"""How a campaign's rules stand to the built-in ones, and the versions it has played under."""

from dataclasses import dataclass

from campaigns.models.campaign import Campaign, RuleChange
from campaigns.models.rules import RuleSet, RuleVersion
from campaigns.rulesets import load_rules, read_rules
from rules.core.ruleset import Rule

Key = tuple[str, str]


def key_of(rule: Rule | RuleVersion) -> Key:
    return rule.kind, rule.slug


def house_keys(rule_set: RuleSet) -> set[Key]:
    return set(rule_set.versions.filter(built_in=False).values_list("kind", "slug"))


def house_rules(rule_set: RuleSet) -> list[Rule]:
    """The rules in it that no release has shipped, by kind and name."""
    keys = house_keys(rule_set)
    return [rule for rule in load_rules(rule_set) if key_of(rule) in keys]


def _absent(campaign: Campaign) -> tuple[list[RuleVersion], set[Key]]:
    """The built-in versions that are not in force, and which of those rules ever were."""
    absent = list(RuleVersion.objects.filter(current=True).exclude(rule_sets=campaign.rule_set))
    played = RuleVersion.objects.filter(
        slug__in=[version.slug for version in absent],
        rule_sets__in=campaign.rule_changes.values("rule_set"),
    )
    return absent, set(played.values_list("kind", "slug").distinct())


def removed_rules(campaign: Campaign) -> list[RuleVersion]:
    """The built-in rules that its arbiters have taken out."""
    absent, played = _absent(campaign)
    rules = campaign.rules
    return [v for v in absent if key_of(v) in played and not rules.named(*key_of(v))]


def release_updates(campaign: Campaign) -> list[Rule]:
    """What this release adds or changes, where the campaign has no house rule in its place."""
    absent, played = _absent(campaign)
    rules, house = campaign.rules, house_keys(campaign.rule_set)
    return read_rules(
        version
        for version in absent
        if key_of(version) not in house
        and (rules.named(*key_of(version)) or key_of(version) not in played)
    )


@dataclass(frozen=True)
class PastVersion:
    version: RuleVersion
    # When it last came into force. None for a built-in version that never has.
    change: RuleChange | None
    in_force: bool


def versions_of(campaign: Campaign, kind: str, slug: str) -> list[PastVersion]:
    """Each version that the campaign has had, latest first, and the built-in one."""
    changes = list(campaign.rule_changes.select_related("actor"))
    links = RuleSet.versions.through.objects.filter(
        ruleset__in=campaign.rule_changes.values("rule_set"),
        ruleversion__kind=kind,
        ruleversion__slug=slug,
    )
    held = {link.ruleset_id: link.ruleversion for link in links.select_related("ruleversion")}
    began: dict[RuleVersion, RuleChange | None] = dict.fromkeys(
        RuleVersion.objects.filter(kind=kind, slug=slug, current=True)
    )
    previous = None
    for change in changes:
        version = held.get(change.rule_set_id)
        if version and version != previous:
            began.pop(version, None)
            began[version] = change
        previous = version
    now = held.get(campaign.rule_set_id)
    return [PastVersion(each, change, each == now) for each, change in reversed(began.items())]
