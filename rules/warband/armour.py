"""A warrior's armour save, and whether his armour stops his spells."""

from rules.core.catalogue import Item, SpellList
from rules.core.traits import all_hold
from rules.guards.warrior import Holds
from rules.perks.kit import CastsInArmour, NaturalSave
from rules.running.quantities import figure
from rules.running.subject import Subject, is_fielded

NO_SAVE = 7


def _items(subject: Subject) -> list[Item]:
    """What he holds, less what needs another item that he lacks, as barding needs a warhorse."""
    items = (subject.rules.find(Item, gear.item) for gear in subject.group.gear if is_fielded(gear))
    return [
        item
        for item in items
        if item and all_hold(tuple(g for g in item.requires if isinstance(g, Holds)), subject)
    ]


def armour_save(subject: Subject) -> int | None:
    """The D6 score he needs, or None. Of several shields or mounts, only the best helps."""
    items = _items(subject)
    saves = [item.save for item in items if item.save and not item.save_bonus]
    saves += [held.perk.save for held in subject.perks(NaturalSave)]
    bonuses: dict[tuple[str, str], int] = {}
    for item in items:
        place = (item.category, item.slot or item.slug)
        bonuses[place] = max(bonuses.get(place, 0), item.save_bonus)
    bonus = sum(bonuses.values()) + figure(subject, "armour_save")
    save = max(1, min(saves, default=NO_SAVE) - bonus)
    return save if save < NO_SAVE else None


def armour_stops_spells(subject: Subject) -> bool:
    """Prayers are never hindered, and nor is a hireling in the kit he came with."""
    lists = (subject.rules.find(SpellList, spell.list) for spell in subject.group.spells)
    return (
        not subject.group.hired
        and any(spell_list and not spell_list.prayers for spell_list in lists)
        and any(item.slot in ("body", "shield", "head") for item in _items(subject))
        and not subject.perks(CastsInArmour)
    )
