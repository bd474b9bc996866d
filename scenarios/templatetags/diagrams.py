from django import template

from rules.scenarios.scenario import Scenario
from scenarios.drawing import DiagramDrawing

register = template.Library()


@register.filter
def drawing(scenario: Scenario) -> DiagramDrawing:
    return DiagramDrawing(scenario)
