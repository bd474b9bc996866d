"""Turns the names of battle rules, wherever prose has them, into links."""

from dataclasses import dataclass
from functools import lru_cache

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from rules.core.ruleset import Rules
from rules.fighting.battle_rules import Glossary, glossary


@dataclass(frozen=True)
class RuleLinks:
    """Stands in for a campaign on a page that shows other rules than its present ones."""

    pk: int
    rules: Rules


def with_links(text: str, campaign_id: int, rules: Rules, but: str = "") -> SafeString:
    """Escapes the text, and links the first mention of each rule but the one with this slug."""
    return _with_links(text, campaign_id, glossary(rules), but)


@lru_cache(maxsize=512)
def _with_links(text: str, campaign_id: int, names: Glossary, but: str) -> SafeString:
    """Cached, since every card repeats what its weapons and skills do."""
    pieces = list(names.pieces(text, but))
    page = reverse("battle-rules", args=[campaign_id]) if len(pieces) > 1 else ""
    return mark_safe(
        "".join(
            format_html('<a data-rule href="{}#{}">{}</a>', page, slug, words)
            if slug
            else format_html("{}", words)
            for words, slug in pieces
        )
    )
