"""One request to the editor: which part of which draft it is about, and what its button does."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self
from urllib.parse import urlencode
from uuid import uuid4

from django.http import QueryDict
from django.urls import reverse

from campaigns.models.campaign import Campaign
from campaigns.rulesets import digest
from rulebook.chances import outlook, row_odds
from rulebook.editing import commands
from rulebook.editing.drafts import with_drafts
from rulebook.editing.forms import PartForm
from rulebook.editing.layout import rare_blocks, usual_blocks
from rulebook.editing.listing import heading_of, sections
from rulebook.editing.nodes import Node, address_of
from rulebook.editing.seen import PathStep, Seen, fields_shown, follow, way_to
from rulebook.homes import page_url
from rulebook.models.drafts import RuleDraft
from rules.authoring.checking import Problem, problems
from rules.authoring.reading import Reader
from rules.authoring.slots import Slot, noun_of, slots
from rules.authoring.trial import can_try
from rules.core.refusal import Refusal
from rules.core.ruleset import Rules
from rules.core.tables import Band, Table

# A part, and the query of a page that adds to it.
Destination = tuple[Node, dict[str, str]]


@dataclass
class Editing:
    """An app with pages of its own for some rules gives a subclass its forms and templates."""

    campaign: Campaign
    draft: RuleDraft
    root: Node
    node: Node
    # Of the part that holds a new one, or else the part itself, as the request found it.
    way: list[PathStep]
    content: str
    # The address of this page.
    here: str = ""

    @classmethod
    def open(
        cls,
        campaign: Campaign,
        draft: RuleDraft,
        query: QueryDict,
        way: Sequence[PathStep] | None = None,
    ) -> Self:
        """A `way` replaces the query's address. Raises `LookupError` where there is no part."""
        root = Node.of_rule(draft.data)
        node = root.at(query.get("at", "")) if way is None else follow(root, way)
        editing = cls(campaign, draft, root, node, way_to(node), digest(node.data))
        adding = {name: query.get(name, "") for name in ("add", "kind", "new") if "add" in query}
        editing.here = editing.url(node, **adding)
        if adding:
            editing.node = commands.blank(node, _part_slot(node, adding["add"]), adding["kind"])
        return editing

    @property
    def is_new(self) -> bool:
        return self.node.parent is not None and self.node.position is None

    @property
    def seen(self) -> str:
        fields = fields_shown(self.form())
        return Seen(way=self.way, content=self.content, fields=fields).model_dump_json()

    @cached_property
    def others(self) -> Rules:
        return with_drafts(self.campaign)

    def rules(self) -> Rules:
        """The campaign's rules, with the draft as it now is."""
        return self.others.amended(self.root.value())

    def form(self, data: QueryDict | None = None) -> PartForm:
        return PartForm(data, self.node, self.rules(), self.campaign.rules)

    def problems(self) -> list[Problem]:
        return self.root.unfinished() or problems(self.root.finished(), self.others)

    def url(self, node: Node, **query: str) -> str:
        query = {name: value for name, value in {"at": node.address, **query}.items() if value}
        page = page_url("edit-rule", self.campaign.pk, self.root.data)
        return f"{page}?{urlencode(query)}".removesuffix("?")

    @property
    def template(self) -> str:
        return "rulebook/edit.html"

    def holders(self) -> list[Node]:
        """The parts above this one whose pages it leads back to."""
        return self.node.lineage[:-1]

    def context(self, form: PartForm) -> dict[str, Any]:
        node, reader = self.node, Reader(form.rules, form.rule)
        value = None if self.is_new else node.finished()
        holders = self.holders()
        context: dict[str, Any] = {
            "campaign": self.campaign,
            "draft": self.draft,
            "editing": self,
            "form": form,
            "heading": heading_of(node, reader),
            "noun": noun_of(node.slot.model if node.slot else node.model),
            "crumbs": [(len(h.lineage) - 1, heading_of(h, reader)) for h in holders],
            "parent_url": self.url(holders[-1]) if holders else "",
            "sentence": reader.sentence(value) if value else "",
            "usual_blocks": usual_blocks(form),
            "rare_blocks": rare_blocks(form),
            "sections": sections(form),
            "can_split": can_split(node),
            "can_move": len(node.siblings) > 1 and not issubclass(node.model, Band),
            "can_try": can_try(form.rule),
            "in_force": self.campaign.rules.named(self.draft.kind, self.draft.slug),
            "draft_token": digest([self.draft.body]),
            **({} if node.parent else self.prospects()),
        }
        if "rows" in context:
            lines = context["sections"][0].lines
            context["row_lines"] = list(zip(lines, context["rows"], strict=True))
        return context

    def prospects(self) -> dict[str, Any]:
        """What stands in the way of publishing, and a table's odds."""
        faults, table = self.problems(), self.root.finished()
        context: dict[str, Any] = {"problems": [(f, address_of(f.path)) for f in faults]}
        if isinstance(table, Table):
            rules = self.rules()
            context |= {"table": table, "rows": row_odds(table, rules)}
            context["outlook"] = [] if faults else outlook(table, rules)
        return context

    def press(self, button: str, form: PartForm) -> str:
        """Changes the draft's data as the form and button ask, and gives the address to go to."""
        verb, _, argument = button.partition(" ")
        try:
            # Found first, since the form may add or remove the parts beside it.
            named = self.node.at(argument) if verb in ("open", "drop") else self.node
            if verb != "remove":
                form.apply()
                if self.is_new:
                    commands.insert(self.node)
            place, query = self.do(verb, argument, named, form)
        except LookupError:
            raise Refusal("That part is no longer in the draft.") from None
        commands.sort_bands(self.root)
        if verb == "try":
            return page_url("try-rule", self.campaign.pk, self.root.data)
        if verb == "review":
            return reverse(
                "publish-rule", args=[self.campaign.pk, self.draft.kind, self.draft.slug]
            )
        return self.url(place, **query)

    def do(self, verb: str, argument: str, named: Node, form: PartForm) -> Destination:
        node = self.node
        posted: Any = form.data
        match verb:
            case "open" if named.is_attached:
                return named, {}
            case "back":
                return {str(i): holder for i, holder in enumerate(node.lineage)}[argument], {}
            case "add":
                return add_to(node, argument, posted.get(f"kind-{argument}", ""))
            case "pick" if "item" in slots((slot := _part_slot(node, argument)).model):
                return commands.pick_items(node, slot, posted.getlist("pick"), self.others), {}
            case "borrow":
                slot, address = _part_slot(node, argument), posted.get(f"borrow-{argument}", "")
                return commands.borrow(node, slot, address, self.campaign.rules), {}
            case "drop" if argument:
                return commands.remove(named), {}
            case "remove" if node.parent:
                return commands.remove(node), {}
            case "copy" if node.parent:
                return commands.duplicate(node), {}
            case "split" if can_split(node):
                return commands.split(node), {}
            case "claim" if can_split(node):
                return commands.claim(node), {}
            case "earlier" | "later" if node.parent:
                return commands.move(node, 1 if verb == "later" else -1), {}
        return node, {}


def add_to(node: Node, slot_name: str, kind: str = "") -> Destination:
    """A part with nothing to fill in is added at once. Any other first shows its form."""
    new = commands.blank(node, _part_slot(node, slot_name), kind)
    if set(new.slots) <= {"when"}:
        commands.insert(new)
        return node, {}
    return node, {"add": slot_name, "kind": kind, "new": uuid4().hex[:8]}


def can_split(node: Node) -> bool:
    return issubclass(node.model, Band) and node.parent is not None and "dice" in node.parent.slots


def _part_slot(node: Node, name: str) -> Slot:
    return {slot.name: slot for slot in node.part_slots}[name]
