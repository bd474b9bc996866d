"""For each perk that format 1 had and today has not, the perks that say the same."""

from collections.abc import Callable
from typing import Any

Data = dict[str, Any]
Fold = Callable[[Data], list[Data]]


def _modifier(of: str, field: str, default: object, **more: Any) -> Fold:
    return lambda old: [{"kind": "modifier", "of": of, "by": str(old.get(field, default)), **more}]


def _option(slug: str, name: str, at: str, **more: Any) -> Data:
    return {"kind": "option", "slug": slug, "name": name, "at": at, **more}


def _titled(slug: str) -> str:
    return slug.replace("-", " ").title().replace(" Of ", " of ").replace(" The ", " the ") or "-"


def _if_it_names_any(old: Data) -> list[Data]:
    """With nothing named it covered nothing, and today it would cover everything."""
    named = {name: value for name, value in old.items() if name != "when"}
    return [named] if old.get("categories") or old.get("items") else []


def _slow_learner(old: Data) -> list[Data]:
    percent = str(100 * int(old.get("times", 2)))
    return [{"kind": "modifier", "of": "advance_cost", "how": "percent", "by": percent}]


def _pawnbroker(old: Data) -> list[Data]:
    standing = {"kind": "battle", "what": "out_of_action", "negate": True}
    return _modifier("sale_price", "bonus", "2D6", stacks="best", when=[standing])(old)


def _heirloom(old: Data) -> list[Data]:
    terms = {name: old[name] for name in ("percent", "penalty") if name in old}
    replacement = old.get("replacement_percent", 150)
    return [{"kind": "founding_bargain", "replacement_percent": replacement, **terms}]


def _raises(old: Data) -> list[Data]:
    effects = [{"kind": "gain_warrior", "unit": old.get("unit", "")}]
    text = "He joins his captor's dead."
    return [
        _option(
            "raise",
            "Kill and raise him",
            "captive",
            text=text,
            done="killed and raised",
            effects=effects,
        )
    ]


def _sacrifices(old: Data) -> list[Data]:
    gain = {"kind": "gain", "what": "xp", "amount": str(old.get("xp", 1))}
    effects = [_for_the_leader(gain)]
    text = "Experience for his captor's leader."
    return [
        _option(
            "sacrifice", "Sacrifice him", "captive", text=text, done="sacrificed", effects=effects
        )
    ]


def _for_the_leader(effect: Data) -> Data:
    leader = [{"kind": "is", "what": ["leader"]}]
    return {"kind": "for_a_hero", "among": "warriors", "who": leader, "effects": [effect]}


def _awakens(old: Data) -> list[Data]:
    keeps = ["profile", "experience", "arms"]
    return [
        _option(
            "awaken",
            "Raise him",
            "corpse",
            text="He can join it with his old profile, weapons and armour.",
            victims=[{"kind": "is", "what": ["hero"]}],
            done="raised from the grave",
            effects=[{"kind": "gain_warrior", "unit": old.get("unit", ""), "keeps": keeps}],
        )
    ]


def _takes_bribes(old: Data) -> list[Data]:
    won = {"label": "He won", "effects": [{"kind": "note", "text": "He fights off the debt."}]}
    died = {"label": "He died", "effects": [{"kind": "leave", "cause": "killed over a debt"}]}
    prompt = "The debt is unpaid, so the leader fights them alone to the death. How did it end?"
    duel = _for_the_leader({"kind": "choose", "prompt": prompt, "options": [won, died]})
    pay = {
        "kind": "pay",
        "gold": "1",
        "per": [{"what": "roll"}],
        "seize": True,
        "otherwise": [duel],
    }
    text = "If a hireling whom you bid for ended the battle on your side, give the gold you bid."
    return [
        _option(
            "bid",
            "Pay the bid",
            "market",
            text=text,
            names_a_number=True,
            open_to_battle=True,
            effects=[pay],
        )
    ]


def _instead_of_skill(old: Data) -> list[Data]:
    table = old.get("table", "")
    return [_option(table, f"Roll on {_titled(table)}", "skill", table=table)]


PERKS: dict[str, Fold] = {
    "always_injury_roll": _modifier("injury_rolls", "", 1, how="at_least"),
    "no_injury_roll": _modifier("injury_rolls", "", 0, how="at_most"),
    "injury_modifier": _modifier("injury_roll", "by", 1),
    "weak_arm": _modifier("arm_strength", "by", -1),
    "fear_modifier": _modifier("fear_leadership", "by", -1, stacks="best"),
    "veterans_modifier": _modifier("veterans_roll", "by", -1),
    "half_casualty": _modifier("casualty", "", 50, how="percent", stacks="best"),
    "rout_bonus": _modifier("rout_bonus", "by", 1, stacks="best"),
    "save_bonus": _modifier("armour_save", "by", 1),
    "rating_bonus": _modifier("rating", "by", 1),
    "rarity_bonus": _modifier("rarity", "by", 1, stacks="by_name"),
    "extra_places": _modifier("size_limit", "by", 1, stacks="by_name"),
    "spare_places": _modifier("spare_places", "most", 2),
    "group_size": _modifier("group_size", "most", 60, how="set", stacks="best"),
    "extra_shards": _modifier("shards_found", "shards", 1),
    "haggle": _modifier("haggle", "discount", "2D6"),
    "slow_learner": _slow_learner,
    "pawnbroker": _pawnbroker,
    "heirloom": _heirloom,
    "cannot_use": _if_it_names_any,
    "may_use": _if_it_names_any,
    "never_leads": lambda old: [{"kind": "barred", "what": ["leading"]}],
    "takes_a_place": lambda old: [{"kind": "own_model"}],
    "ignore_injuries": lambda old: [{"kind": "replace_result", "rows": old.get("rows", [])}],
    # It has become one of its item's effects.
    "won_by_test": lambda old: [],
    "raises_captives": _raises,
    "sacrifices_captives": _sacrifices,
    "awakens": _awakens,
    "takes_bribes": _takes_bribes,
    "instead_of_skill": _instead_of_skill,
    "wyrdstone_gamble": lambda old: [
        _option("gamble", "Gamble", "sale", effects=old.get("effects", []))
    ],
    "marketeer": lambda old: [
        _option(slug, _titled(slug), "search", table=slug) for slug in old.get("tables", ())
    ],
}
