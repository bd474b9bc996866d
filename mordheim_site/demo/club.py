"""The demo club's own content: a rule pack, and a warband list copied from a built-in one."""

from pathlib import Path

from campaigns.presets import presets
from rules.authoring.packs import read_pack
from rules.core.catalogue import ListPrice, StarterLine, WarbandList
from rules.core.ruleset import Rule, Rules

CLUB_LIST = "stir-rivermen"


def club_rules(rules: Rules) -> list[Rule]:
    original = rules.get(WarbandList, "marienburg")
    boathook = ListPrice(item="boathook", cost=8)
    bargees = StarterLine(unit="warrior", name="Bargees", count=4, items=(boathook.item,))
    rivermen = original.but(
        slug=CLUB_LIST,
        name="Stir Rivermen",
        aliases=(),
        source="",
        variant_of=(original.slug,),
        equipment_lists=tuple(
            equipment.but(items=(*equipment.items, boathook))
            for equipment in original.equipment_lists
        ),
        starter=(*original.starter[:5], bargees),
    )
    own = read_pack(Path(__file__).with_suffix(".yaml").read_bytes()).rules
    return [rivermen, *own, *_from_mayhem()]


def _from_mayhem() -> list[Rule]:
    """Loyalty and bounties, without that campaign's scoring."""
    return [
        rule
        for rule in presets()["mayhem"].rules_with({})
        if rule.kind in ("counter", "bounty") or rule.key == ("campaign_rule", "camp-jobs")
    ]
