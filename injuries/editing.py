"""The editor for these rules: plain forms beside the odds, and the general one for the rest."""

from fractions import Fraction
from typing import Any

from django.http import QueryDict
from django.urls import reverse

from campaigns.models.rules import RuleVersion
from campaigns.rulesets import read_rules
from injuries.cards import rare_effects, shown_cards
from injuries.consequences import FOLLOW_UP, consequence_of
from injuries.dice_map import dice_map
from injuries.forms import ConsequencesForm
from rulebook.chances import outlook
from rulebook.editing import commands
from rulebook.editing.forms import PartForm
from rulebook.editing.nodes import Node
from rulebook.editing.session import Destination, Editing, add_to
from rules.core.tables import Band, Table
from rules.core.traits import sentence
from rules.core.values import within
from rules.effects.odds import roll_chances, show
from rules.effects.rolls import Roll
from rules.injuries.healing_effects import HealingEffect


def _is_on_plain_form(holder: Node, node: Node) -> bool:
    is_of_a_row = holder.parent and issubclass(holder.parent.model, Band | HealingEffect)
    is_above_a_result = any(
        part.parent is holder and issubclass(part.model, Band) for part in node.lineage
    )
    return bool(is_of_a_row and is_above_a_result) and FOLLOW_UP.describes(holder)


def _has_only_usual_effects(band: Node) -> bool:
    """The description of anything rarer may tell more than its effects: a foe's profile, say."""
    return all(map(consequence_of, band.children(band.slots["effects"])))


def _is_built_in(text: str) -> bool:
    tables = read_rules(RuleVersion.objects.filter(kind="table", current=True))
    return any(band.text == text for table in tables for band in within(table, Band))


class InjuryEditing(Editing):
    @property
    def is_plain(self) -> bool:
        return issubclass(self.node.model, Band | HealingEffect)

    @property
    def template(self) -> str:
        if issubclass(self.node.model, Band):
            return "injuries/edit_row.html"
        if self.node.parent:
            return "injuries/edit_part.html"
        return "injuries/edit_healing.html" if self.is_plain else "injuries/edit_table.html"

    def form(self, data: QueryDict | None = None) -> PartForm:
        if self.is_plain:
            return ConsequencesForm(data, self.node, self.rules(), self.campaign.rules)
        return super().form(data)

    def holders(self) -> list[Node]:
        """A follow-up roll is changed on its row's own form, and so is no page on the way."""
        return [part for part in super().holders() if not _is_on_plain_form(part, self.node)]

    def context(self, form: PartForm) -> dict[str, Any]:
        context = super().context(form)
        odds = reverse("injury-odds", args=[self.campaign.pk, self.draft.kind, self.draft.slug])
        context["odds_url"] = f"{odds}?{self.here.partition('?')[2]}".removesuffix("?")
        if isinstance(form, ConsequencesForm):
            [menus] = [section for section in context["sections"] if section.slot is form.slot]
            context |= {"cards": shown_cards(form), "rare": rare_effects(form), "menus": menus}
            context |= self.prospects() if self.node.parent else {}
        return context

    def prospects(self) -> dict[str, Any]:
        context, rules = super().prospects(), self.rules()
        value = self.node.finished()
        if table := context.get("table"):
            in_force = self.campaign.rules.find(Table, table.slug)
            before = dict(outlook(in_force, self.campaign.rules)) if in_force else {}
            now = dict(context["outlook"])
            context["map"] = dice_map(table, rules)
            context["figures"] = [
                (label, now.get(label, "0%"), before.get(label, "0%") if in_force else "")
                for label in (before | now if now else ())
            ]
        if isinstance(value, Band):
            context |= self._of_band(value)
            context["reads"] = sentence(value.effects, rules)
        elif isinstance(value, HealingEffect):
            context["reads"] = sentence(value.afterwards, rules)
        if self.node.parent:
            context["row_slug"] = self.node.lineage[1].data.get("slug")
        return context

    def _of_band(self, band: Band) -> dict[str, Any]:
        """Its own chance, where the dice alone decide that."""
        holder = self.node.parent.value() if self.node.parent else None
        if not (isinstance(holder, Table) or (isinstance(holder, Roll) and holder.is_plain)):
            return {}
        chances = roll_chances(holder.dice).items()
        chance = sum((p for roll, p in chances if band.covers(roll)), Fraction())
        return {"chance": show(chance), "overlaps": commands.rivals(self.node)}

    def press(self, button: str, form: PartForm) -> str:
        """A built-in description that has become untrue goes, so players read the consequences."""
        bands = [part for part in self.node.lineage if issubclass(part.model, Band)]
        before = [(band.data.get("text", ""), self._in_words(band)) for band in bands]
        url = super().press(button, form)
        for band, (text, words) in zip(bands, before, strict=True):
            is_outdated = text and band.data.get("text") == text and self._in_words(band) != words
            if is_outdated and _has_only_usual_effects(band) and _is_built_in(text):
                del band.data["text"]
        return url

    def _in_words(self, part: Node) -> str:
        """Its consequences, with no regard to what it is called."""
        band = part.finished()
        words = sentence(band.effects, self.others) if band else ""
        return words.replace(part.data.get("name", ""), "")

    def do(self, verb: str, argument: str, named: Node, form: PartForm) -> Destination:
        if verb == "result" and isinstance(form, ConsequencesForm):
            rolls = {card.name: card.effect for card in form.cards if card.consequence is FOLLOW_UP}
            if rolls[argument].is_attached:
                return add_to(rolls[argument], "bands")
        if verb == "remove" and self.node.parent:
            holder = self.holders()[-1]
            commands.remove(self.node)
            return holder, {}
        return super().do(verb, argument, named, form)
