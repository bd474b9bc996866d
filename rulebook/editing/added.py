"""Remembers the part that each page for a new one made, so that Back leads to that part.

Otherwise the same page would be an empty form again, and would add a second.
"""

from django.http import HttpRequest

from rulebook.editing.nodes import Node
from rulebook.editing.seen import PathStep, way_to

_KEY = "added_parts"
# Back is not pressed through more pages than this.
_REMEMBERED = 20


def remember_added(request: HttpRequest, node: Node) -> None:
    if page := request.GET.get("new", "")[:32]:
        way = [step.model_dump() for step in way_to(node)]
        request.session[_KEY] = [*request.session.get(_KEY, []), [page, way]][-_REMEMBERED:]


def way_to_added(request: HttpRequest) -> list[PathStep] | None:
    way = dict(request.session.get(_KEY, [])).get(request.GET.get("new"))
    return [PathStep(**step) for step in way] if way else None
