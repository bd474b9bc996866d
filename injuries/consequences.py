"""The usual consequences of a roll, which the plain form offers as boxes to tick."""

from dataclasses import dataclass, field

from rulebook.editing.nodes import Data, Node


@dataclass(frozen=True)
class Consequence:
    key: str
    title: str
    # The effect as it is first added.
    blank: Data
    # The effect's fields that the form has, with their labels. It leaves all others as they are.
    fields: dict[str, str] = field(default_factory=dict)
    # The topics of table in which it is offered. Empty for all.
    topics: tuple[str, ...] = ()
    # Its title where it can be added beside one that is already there.
    another: str = ""

    def describes(self, effect: Node) -> bool:
        """An effect that has requirements is left to the general menus."""
        if effect.data.get("when") or effect.data["kind"] != self.blank["kind"]:
            return False
        fixed = [name for name in self.blank if name != "kind" and name not in self.fields]
        return all(effect.get(name) == self.blank[name] for name in fixed)


STAT_CHANGE = {"stat": "Characteristic", "how": "How", "by": "Amount"}

CHARACTERISTIC = Consequence(
    "stat",
    "A characteristic changes",
    {"kind": "change_stat"},
    STAT_CHANGE,
    another="Another characteristic changes",
)
CONDITION = Consequence(
    "condition",
    "He has a lasting condition",
    {"kind": "condition"},
    {
        "name": "Name on the roster",
        "text": "Its rule at the table",
        "surgery": "The sawbones treats it on",
        "limb": "Surgery may cost him",
        "healing_price": "Price of healing it in a settlement",
        "harmful": "It is an injury, not a boon",
        "once": "A second one adds nothing",
    },
)
FOLLOW_UP = Consequence("roll", "A follow-up roll decides", {"kind": "roll"}, {"dice": "Dice"})
FATE = Consequence(
    "fate",
    "He dies or leaves",
    {"kind": "leave"},
    {"fate": "His fate", "keep_gear": "The warband keeps his equipment"},
)

# In the order in which new ones happen: nothing can befall a warrior who has left.
CONSEQUENCES = (
    Consequence(
        "cure", "He is cured", {"kind": "cure"}, {"what": "Of what"}, ("sawbones", "healing")
    ),
    Consequence(
        "miss",
        "He misses games",
        {"kind": "miss_games"},
        {"games": "Games missed", "laid_up": "He can do nothing else meanwhile"},
    ),
    CHARACTERISTIC,
    CONDITION,
    Consequence("gear", "He loses equipment", {"kind": "lose_gear"}, {"what": "What he loses"}),
    Consequence(
        "xp",
        "He gains or loses experience",
        {"kind": "gain", "what": "xp"},
        {"amount": "Experience"},
    ),
    Consequence(
        "gold",
        "The warband gains or loses gold",
        {"kind": "gain", "what": "gold"},
        {"amount": "Gold crowns"},
    ),
    FOLLOW_UP,
    Consequence(
        "table", "He rolls on a table", {"kind": "roll_on"}, {"table": "Table", "times": "Rolls"}
    ),
    # It waits for the re-rolls, since a healing effect may yet undo it.
    Consequence(
        "captured",
        "He is captured",
        {"kind": "later", "effects": [{"kind": "capture"}]},
        topics=("hero_injuries", "injuries"),
    ),
    FATE,
)

# Plainer words for some choices, by the consequence and its field.
CHOICES = {
    ("fate", "fate"): {
        "dead": "He dies",
        "retired": "He retires",
        "lost": "He is lost",
        "left": "He leaves",
    },
    ("cure", "what"): {
        "being_treated": "The injury being treated",
        "one_chosen": "One injury of the player's choice",
        "everything": "Every injury",
    },
    ("gear", "what"): {
        "everything": "Everything",
        "weapons_and_armour": "His weapons and armour",
        "all_but_weapons": "All but his weapons",
        "dearest_item": "His most expensive item",
        "one_weapon": "One close combat weapon",
    },
    ("stat", "how"): {"add": "Changes by", "halve": "Is halved", "set": "Becomes"},
    ("condition", "limb"): {"": "No limb", "arm": "An arm", "leg": "A leg"},
}


def consequence_of(effect: Node) -> Consequence | None:
    return next((usual for usual in CONSEQUENCES if usual.describes(effect)), None)
