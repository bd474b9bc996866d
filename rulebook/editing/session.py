"""One request to the editor: which part of which draft it is about, and what its button does."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import reverse

from campaigns.models.campaign import Campaign
from campaigns.rulesets import digest
from rulebook.editing import commands
from rulebook.editing.drafts import with_drafts
from rulebook.editing.forms import PartForm
from rulebook.editing.nodes import Node
from rulebook.models.drafts import RuleDraft
from rules.authoring.checking import Problem, problems
from rules.authoring.slots import Slot, slots
from rules.core.refusal import Refusal
from rules.core.ruleset import Rules
from rules.core.tables import Band


@dataclass
class Editing:
    campaign: Campaign
    draft: RuleDraft
    root: Node
    node: Node
    # The part that holds a new one, or else the part itself: what must not have changed.
    seen: str

    @classmethod
    def open(cls, campaign: Campaign, draft: RuleDraft, query: QueryDict) -> "Editing":
        """Raises `LookupError` where the draft has no such part."""
        root = Node.of_rule(draft.data)
        node = root.at(query.get("at", ""))
        seen = digest(node.data)
        if "add" in query:
            slot = _part_slot(node, query.get("add", ""))
            node = commands.blank(node, slot, query.get("kind", ""))
        return cls(campaign, draft, root, node, seen)

    @property
    def is_new(self) -> bool:
        return self.node.parent is not None and self.node.position is None

    @cached_property
    def others(self) -> Rules:
        return with_drafts(self.campaign)

    def rules(self) -> Rules:
        """With the draft as it now is."""
        return self.others.amended(self.root.value())

    def form(self, data: QueryDict | None = None) -> PartForm:
        return PartForm(data, self.node, self.rules(), self.campaign.rules)

    def problems(self) -> list[Problem]:
        return self.root.unfinished() or problems(self.root.finished(), self.others)

    def url(self, node: Node, **query: str) -> str:
        query = {name: value for name, value in {"at": node.address, **query}.items() if value}
        return f"{self.draft.get_absolute_url()}?{urlencode(query)}".removesuffix("?")

    def press(self, posted: QueryDict) -> str:
        """Changes the draft's data as the button asks, and gives the address to go to."""
        verb, _, argument = posted.get("do", "save").partition(" ")
        node = self.node
        if self.is_new and verb != "remove":
            commands.insert(node)
        try:
            place, query = self._do(verb, argument, posted)
        except LookupError:
            raise Refusal("That part is no longer in the draft.") from None
        commands.sort_bands(self.root)
        if verb in ("review", "try"):
            page = "publish-rule" if verb == "review" else "try-rule"
            return reverse(page, args=[self.campaign.pk, self.draft.kind, self.draft.slug])
        return self.url(place, **query)

    def _do(self, verb: str, argument: str, posted: Any) -> tuple[Node, dict[str, str]]:
        node = self.node
        match verb:
            case "open":
                return node.at(argument), {}
            case "back":
                return {str(i): each for i, each in enumerate(node.lineage)}[argument], {}
            case "add":
                return self._add(_part_slot(node, argument), posted.get(f"kind-{argument}", ""))
            case "pick" if "item" in slots((slot := _part_slot(node, argument)).model):
                return commands.pick_items(node, slot, posted.getlist("pick"), self.others), {}
            case "borrow":
                slot, address = _part_slot(node, argument), posted.get(f"borrow-{argument}", "")
                return commands.borrow(node, slot, address, self.campaign.rules), {}
            case "drop" if argument:
                return commands.remove(node.at(argument)), {}
            case "remove" if node.parent:
                return commands.remove(node), {}
            case "copy" if node.parent:
                return commands.duplicate(node), {}
            case "split" if can_split(node):
                return commands.split(node), {}
            case "earlier" | "later" if node.parent:
                return commands.move(node, 1 if verb == "later" else -1), {}
        return node, {}

    def _add(self, slot: Slot, kind: str) -> tuple[Node, dict[str, str]]:
        """A part with nothing to fill in is added at once. Any other first shows its form."""
        new = commands.blank(self.node, slot, kind)
        if set(new.slots) <= {"when"}:
            commands.insert(new)
            return self.node, {}
        return self.node, {"add": slot.name, "kind": kind}


def can_split(node: Node) -> bool:
    return issubclass(node.model, Band) and node.parent is not None and "dice" in node.parent.slots


def _part_slot(node: Node, name: str) -> Slot:
    return {slot.name: slot for slot in node.part_slots}[name]
