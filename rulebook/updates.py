"""The release's changes to rules in use, which wait for an arbiter to adopt them."""

from collections.abc import Mapping
from dataclasses import dataclass

from campaigns.models.campaign import Campaign
from rulebook.editions import base_of, release_for
from rules.authoring.releases.merging import Merged, merge
from rules.core.ruleset import Rule, Rules


@dataclass(frozen=True)
class Update:
    base: Rule
    in_force: Rule
    latest: Rule
    rules: Rules

    @property
    def id(self) -> str:
        return "/".join(self.base.key)

    @property
    def edited(self) -> bool:
        return self.in_force != self.base

    def merged(self, choices: Mapping[str, str] | None = None) -> Merged:
        return merge(self.base, self.in_force, self.latest, self.rules, choices)


def release_updates(campaign: Campaign) -> list[Update]:
    rules, base = campaign.rules, base_of(campaign)
    release = release_for(base)
    return [
        Update(rule, in_force, latest, rules)
        for rule in base
        if (latest := release.get(rule.key, rule)) != rule
        and (in_force := rules.named(*rule.key))
        and in_force != latest
    ]
