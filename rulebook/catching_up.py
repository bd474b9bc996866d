"""Gives a running campaign a release's new content and corrections."""

from collections import Counter
from collections.abc import Collection

from django.db import transaction

from campaigns.models.campaign import Campaign
from campaigns.models.rules import RuleVersion
from campaigns.rule_changes import move_to
from campaigns.rulesets import read_rules, store_rule_set, store_rules
from rulebook.editions import base_of, by_key, edition_of, record_edition, release_for
from rulebook.in_use import held_keys
from rulebook.models.releases import Release
from rulebook.repricing import with_lists_following
from rules.authoring.releases.arrivals import Arrival
from rules.core.allowing import graded
from rules.core.catalogue import Item
from rules.core.ruleset import Key, Rule, Rules
from rules.core.words import counted, listed, listed_briefly


@transaction.atomic
def catch_up(campaign: Campaign, born_with: Collection[str] = ()) -> None:
    """The campaign must be locked, or new in this transaction. A second call changes nothing.

    `born_with` is the corrections that it has had, if it has recorded none.
    """
    edition = edition_of(campaign)
    base = by_key(base_of(campaign))
    if edition.pk is None:
        base |= _adopted(campaign)
        _reach_the_lists(campaign, base)
    corrected = edition.corrected or frozenset(born_with)
    errata = [e for e in Release.objects.get().errata if e.slug not in corrected]
    release = release_for(base.values(), _own_slugs(campaign, base))
    arrival = Arrival(campaign.rules, base, release)
    corrected |= {erratum.slug for erratum in errata}

    arrival.add_new_content(held_keys(campaign))
    if _enact(campaign, arrival.rules, _news(arrival)):
        record_edition(campaign, arrival.base.values(), corrected)
    arrival.put_back.clear()
    lines = [f"{listed_briefly(names)}: {fix.note}" for fix, names in arrival.correct(errata)]
    heading = "This release corrects errors in the built-in rules, from the next battle."
    _enact(campaign, arrival.rules, "\n".join([heading, *lines, *_put_back(arrival)]))
    arrival.settle()
    if arrival.base != by_key(base_of(campaign)) or (edition.pk and errata):
        record_edition(campaign, arrival.base.values(), corrected)


def _adopted(campaign: Campaign) -> dict[Key, Rule]:
    """Format 1 recorded no editions, but its history shows the last built-in version of each."""
    latest: dict[Key, RuleVersion] = {}
    first = edition_of(campaign).rule_set
    for change in campaign.rule_changes.select_related("rule_set"):
        for version in change.rule_set.versions.filter(built_in=True).exclude(rule_sets=first):
            latest[version.kind, version.slug] = version
    return by_key(read_rules(latest.values()))


def _reach_the_lists(campaign: Campaign, base: dict[Key, Rule]) -> None:
    """In format 1 an item's edited cost stopped at the trading post."""
    rules = campaign.rules
    edited = {
        item.key: item
        for item in rules.all(Item)
        if item.old_price is None and base.get(item.key, item) != item
    }
    unedited = rules.amended(*(base[key] for key in edited))
    following = with_lists_following(list(edited.values()), unedited, unedited)
    if repriced := [rule for rule in following if rule != rules.named(*rule.key)]:
        names = listed_briefly([rule.name for rule in repriced])
        note = f"Equipment lists now charge this campaign's own cost for {names}."
        _enact(campaign, rules.amended(*repriced), note)


def _own_slugs(campaign: Campaign, base: dict[Key, Rule]) -> set[Key]:
    """The keys of its own rules, even removed or unpublished, that the release also uses."""
    new = release_for(base.values()).keys() - base.keys()
    played = RuleVersion.objects.filter(
        slug__in={slug for _, slug in new}, rule_sets__in=campaign.rule_changes.values("rule_set")
    )
    drafted = campaign.rule_drafts.values_list("kind", "slug")
    return new & {*played.values_list("kind", "slug").distinct(), *drafted}


def _enact(campaign: Campaign, rules: Rules, note: str) -> bool:
    before = campaign.rules
    if rules.options == before.options and list(rules) == list(before):
        return False
    move_to(campaign, store_rule_set(rules.options, store_rules(rules)), actor=None, note=note)
    return True


def _news(arrival: Arrival) -> str:
    nouns = Counter(rule.noun for rule in arrival.added)
    if not nouns:
        return "This release updates how the built-in rules are filed, and those not in use."
    lines = [f"This release adds {listed(counted(count, noun) for noun, count in nouns.items())}."]
    if graded(Rules(arrival.rules.options, arrival.added)):
        lines.append("New warband lists and hirelings wait for an arbiter to allow them.")
    return "\n".join([*lines, *_put_back(arrival)])


def _put_back(arrival: Arrival) -> list[str]:
    names = [rule.name for rule in arrival.put_back]
    return [f"Put back, because they need it: {listed(names)}."] if names else []
