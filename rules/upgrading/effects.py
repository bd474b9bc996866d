"""For each effect that format 1 had and today has not, the effects that do the same."""

from typing import Any

from rules.upgrading.perks import Fold
from rules.upgrading.state import fenced

Data = dict[str, Any]


def buyers_test(perk: Data) -> Data:
    """An item that was paid for, and then won or lost by a test."""
    lost = {"kind": "use_up", "why": "he comes back without it"}
    test = {"kind": "test", "stat": perk.get("stat", "S"), "failed": [lost]}
    a_buyer = {"kind": "is", "what": ["hero", "henchman", "hired_sword", "persona"]}
    someone = {"kind": "for_a_hero", "prompt": "Who tries for it?", "effects": [test]}
    return {
        "kind": "cases",
        "when": [{"kind": "founding", "negate": True}],
        "cases": [{"when": [a_buyer], "effects": [test]}, {"effects": [someone]}],
    }


def _gap(**bounds: int) -> Data:
    return {"kind": "count", "of": [{"what": "rating_gap"}], **bounds}


def _aids_the_weak(old: Data) -> list[Data]:
    """One roll, to which each gap that is reached adds what it takes off the score needed."""
    plus, needed = [], 7
    odds = sorted(
        (int(step.get("gap", 0)), int(step.get("needs", 6))) for step in old.get("odds", ())
    )
    for gap, needs in odds:
        if needs < needed:
            plus.append({"times": needed - needs, "when": [_gap(at_least=gap)]})
            needed = needs
    unneeded = {"kind": "leave", "fate": "left", "cause": "the enemy is not strong enough"}
    if not odds:
        return [unneeded]
    refusal = unneeded | {"cause": "the plea is refused"}
    bands = [
        {"low": 1, "high": 6, "text": "The plea is refused.", "effects": [refusal]},
        {"low": 7, "high": 12, "text": "The plea is heard."},
    ]
    least = odds[0][0]
    return [
        {"kind": "roll", "when": [_gap(at_least=least)], "plus": plus, "bands": bands},
        unneeded | {"when": [_gap(at_most=least - 1)]},
    ]


def _gold_unless_double(old: Data) -> list[Data]:
    gold = {"kind": "gain", "amount": str(old.get("times", 1)), "per": [{"what": "roll"}]}
    # An empty list would make it a roll of one total, and its answer was two dice.
    double = old.get("double") or [{"kind": "gain", "amount": "0"}]
    bands = [{"low": 2, "high": 12, "effects": [gold]}]
    return [{"kind": "roll", "dice": "2D6", "bands": bands, "on_double": double}]


def _gain_either_item(old: Data) -> list[Data]:
    items = {"item": old.get("item", ""), "or_item": old.get("other", "")}
    return [{"kind": "gain_item", **items, "count": old.get("count", "1")}]


def _offer_item(old: Data) -> list[Data]:
    new = {name: value for name, value in old.items() if name not in ("suspect", "when")}
    return [new | {"traits": [fenced()]} if old.get("suspect") else new]


def _needs_dose(old: Data) -> list[Data]:
    otherwise = [{"kind": "leave", "fate": "left"}]
    return [{"kind": "pay", "item": old.get("item", ""), "otherwise": otherwise}]


EFFECTS: dict[str, Fold] = {
    "aids_the_weak": _aids_the_weak,
    "gain_either_item": _gain_either_item,
    "gold_unless_double": _gold_unless_double,
    "needs_dose": _needs_dose,
    "offer_item": _offer_item,
    "appraise": lambda old: fenced()["triggers"][0]["effects"],
}
