"""A campaign's house rules as a pack, and a pack's rules as they apply to another campaign."""

import gzip
from dataclasses import replace
from functools import cache
from pathlib import Path

from campaigns.models.campaign import Campaign
from rulebook.editions import base_of, by_key
from rulebook.pack_pictures import pictures_for
from rules.authoring.packs import Pack, read_pack
from rules.authoring.parts import DISPENSABLE, references, users_of
from rules.authoring.releases.merging import merge
from rules.authoring.releases.naming import OWN, local_slug, renamed, rule_named
from rules.core.options import Options
from rules.core.ruleset import Key, Rule, Rules

# The built-in rules of the one release that wrote format 1, as a pack in that format.
FIRST_RULES = Path(__file__).with_name("format-1-rules.yaml.gz")


def pack_of(campaign: Campaign) -> Pack:
    rules, base = campaign.rules, by_key(base_of(campaign))
    changed = tuple(rule for rule in rules if base.get(rule.key) != rule)
    return Pack(
        name=campaign.name,
        options=rules.options.model_dump(mode="json"),
        rules=changed,
        removed=tuple(key for key in base if not rules.named(*key)),
        own=tuple(rule.key for rule in changed if rule.key not in base),
        changed_from=tuple(base[rule.key] for rule in changed if rule.key in base),
        pictures=pictures_for(changed, campaign),
    )


@cache
def first_rules() -> dict[Key, Rule]:
    return by_key(read_pack(gzip.decompress(FIRST_RULES.read_bytes())).rules)


def unpacked(pack: Pack, campaign: Campaign) -> Pack:
    """The pack in the campaign's slugs, with each edit made again on its built-in version."""
    base, options = by_key(base_of(campaign)), Options.model_validate(pack.options)
    own, originals = set(pack.own), by_key(pack.changed_from)
    if pack.first_format:
        originals = first_rules()
        own = by_key(pack.rules).keys() - originals.keys()
    originals = {key: originals[key] for key in by_key(pack.rules) if key in originals}
    values = (options, *pack.rules, *originals.values())
    named = {rule_named(*reference) for value in values for reference in references(value)}
    named |= {*by_key(pack.rules), *pack.removed}
    slugs = {key: local_slug(key, base, own=key in own or key[1].endswith(OWN)) for key in named}
    arriving = [_told_apart(renamed(rule, slugs), base) for rule in pack.rules]
    bases = by_key(renamed(rule, slugs) for rule in originals.values())
    context = Rules(campaign.rules.options, [*campaign.rules, *arriving])
    local = Pack(
        name=pack.name,
        options=renamed(options, slugs).model_dump(mode="json", include=set(pack.options)),
        rules=tuple(
            merge(bases[rule.key], rule, base[rule.key], context).rule
            if rule.key in bases and rule.key in base
            else rule
            for rule in arriving
        ),
        removed=tuple((key[0], slugs[key]) for key in pack.removed),
    )
    return _sparing_what_is_needed(local, context) if pack.first_format else local


def _sparing_what_is_needed(pack: Pack, rules: Rules) -> Pack:
    """Newer content may name what an old pack removes. That stays, barred if it can be."""
    removed, spared = set(pack.removed), []
    while needed := [
        rule
        for key in sorted(removed)
        if key[0] not in DISPENSABLE and (rule := rules.named(*key))
        if any(user.key not in removed for user in users_of(rule, rules))
    ]:
        spared += needed
        removed -= {rule.key for rule in needed}
    options = dict(pack.options)
    for kind, field in (("warband", "barred_lists"), ("hireling", "barred_hirelings")):
        if slugs := [rule.slug for rule in spared if rule.kind == kind]:
            options[field] = sorted({*getattr(rules.options, field), *slugs})
    return replace(pack, options=options, removed=tuple(k for k in pack.removed if k in removed))


def _told_apart(rule: Rule, base: dict[Key, Rule]) -> Rule:
    """A club's own rule is not left with the very name of the built-in one beside it."""
    twin = base.get((rule.kind, rule.slug.removesuffix(OWN)))
    if twin and twin.key != rule.key and twin.name == rule.name:
        return rule.but(name=f"{rule.name[:85]} (house rule)")
    return rule
