from django import template

from warbands.services.actions import unfinished

register = template.Library()
register.simple_tag(unfinished)
