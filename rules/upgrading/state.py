"""What format 1 kept in tallies, perks and prose, as today's typed state."""

import re
from typing import Any

Data = dict[str, Any]

_RENAMED = {"may-awaken": "fought", "bribes": "invited"}
_OF_AN_OFFER = ("offer", "offer-price", "suspect")


def fenced() -> Data:
    """The rule on goods that may prove to be fakes."""

    def appraisal(genuine: list[Data]) -> Data:
        fake = {"low": 1, "text": "It is a fake.", "effects": [{"kind": "use_up", "why": "a fake"}]}
        real = {"low": 2, "high": 6, "text": "It is genuine.", "effects": genuine}
        return {"kind": "roll", "prompt": "Is it a fake?", "bands": [fake, real]}

    after_use = appraisal([{"kind": "end_condition", "why": "it is genuine"}])
    return {
        "name": "Fenced",
        "text": "After its first use, a D6 of 1 shows it to be a fake.",
        "triggers": [
            {
                "at": "after_injuries",
                "effects": [after_use | {"when": [{"kind": "battle", "what": "fought"}]}],
            },
            {"at": "studied", "effects": [appraisal([])]},
        ],
    }


def _offer(about: str, count: int, price: int, suspect: object) -> Data:
    finder, item, material = about.split("/")
    goods = {"finder": finder, "item": item, "material": material, "count": count, "price": price}
    return goods | {"traits": [fenced()] if suspect else []}


def roster(data: Data) -> Data:
    old, tallies, offers = data.get("tallies", {}), dict[str, Data](), []
    for key, count in old.items():
        name, _, about = key.partition("/")
        if name not in _OF_AN_OFFER:
            tallies.setdefault(_RENAMED.get(name, name), {})[about] = count
        elif name == "offer" and count > 0:
            price, suspect = old.get(f"offer-price/{about}", 0), old.get(f"suspect/{about}")
            offers.append(_offer(about, count, price, suspect))
    for fallen in data.get("fallen", ()):
        if fallen.get("cause", "").endswith("raised from the grave"):
            fallen["claimed"] = True
    return data | {"tallies": tallies, "offers": offers}


def changes(stored: list[Data]) -> list[Data]:
    """One entry's changes to one warband. A founding's roster is already upgraded."""
    tallied = [change for change in stored if change["kind"] == "tally"]
    suspect = {c.get("about") for c in tallied if c["name"] == "suspect" and c.get("by", 1) > 0}
    upgraded: list[Data] = []
    for change in stored:
        name, about, by = change.get("name"), change.get("about", ""), change.get("by", 1)
        if change["kind"] != "tally":
            upgraded.append(change)
        elif name not in _OF_AN_OFFER:
            upgraded.append(change | {"name": _RENAMED.get(change["name"], name)})
        # An offer's tallies were deltas, and only its sentence has the whole price.
        elif price := re.search(r"for (\d+) gc\.$", change.get("text", "")):
            offer = _offer(about, max(by, 1), int(price[1]), about in suspect)
            upgraded.append({"kind": "offer_made", "offer": offer, "text": change["text"]})
        elif name == "offer":
            withdrawal = {"kind": "offers_withdrawn", "finder": about.partition("/")[0]}
            if withdrawal not in upgraded:
                upgraded.append(withdrawal)
    return upgraded


def as_typed(data: Data) -> None:
    """Types the state of one condition, item of gear or fighter, in place."""
    for perk in list(data.get("perks") or ()):
        kind, fields = (
            perk.get("kind"),
            {k: v for k, v in perk.items() if k not in ("kind", "when")},
        )
        if kind in ("parted", "pawned", "inherited"):
            data["perks"].remove(perk)
        if kind == "parted" and "id" in data:
            data["parting"] = fields
        elif kind == "pawned" and "id" in data:
            data["pawn"] = fields
        elif kind == "inherited" and "id" in data:
            data["bargain"] = {"item": fields["item"], "replacement": fields["cost"]}
    traits = data.get("traits") or []
    if {"name": "Heirloom"} in traits:
        traits.remove({"name": "Heirloom"})
        data["bargain"] = "Heirloom"
    for place, trait in enumerate(traits):
        effects = (e for trigger in trait.get("triggers", ()) for e in trigger.get("effects", ()))
        if any(effect.get("kind") == "appraise" for effect in effects):
            traits[place] = fenced()
    if data.pop("half_casualty", False):
        data["casualty_percent"] = 50
    # A fighter named his type only in words, and a hireling's slug was made from those.
    if data.get("role") in ("hired_sword", "persona") and not data.keys() & {
        "members",
        "fate",
        "creature",
    }:
        words = re.findall("[a-z0-9]+", data.get("unit_name", "").lower().replace("&", "and"))
        data["unit"] = "-".join(words)[:80]
