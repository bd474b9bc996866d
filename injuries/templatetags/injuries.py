from django import template

from injuries.dice_map import DiceMap
from rules.core.tables import Row

register = template.Library()


@register.filter
def tone(row: Row, rolls: DiceMap) -> str:
    return rolls.tones[row.slug]
