"""A selection of items, for the rules that concern only some equipment."""

from pydantic import Field

from rules.core.catalogue import CATEGORY_NAMES, Category, Item
from rules.core.ruleset import Rules
from rules.core.values import Frozen, ItemSlug, Tag
from rules.core.words import listed, spaced


class Wares(Frozen):
    """With nothing named, it is all equipment."""

    categories: tuple[Category, ...] = Field((), title="Kinds of equipment")
    items: tuple[ItemSlug, ...] = Field((), description="With whatever counts as one of them.")
    tags: tuple[Tag, ...] = Field((), title="Equipment tagged")
    but_items: tuple[ItemSlug, ...] = Field((), title="Except these items")
    but_tags: tuple[Tag, ...] = Field((), title="Except equipment tagged")

    @property
    def names_some(self) -> bool:
        return bool(self.categories or self.items or self.tags)

    def covers(self, item: Item) -> bool:
        slugs, tags = {item.slug, *item.same_as}, set(item.tags)
        if slugs.intersection(self.but_items) or tags.intersection(self.but_tags):
            return False
        return not self.names_some or bool(
            item.category in self.categories
            or slugs.intersection(self.items)
            or tags.intersection(self.tags)
        )

    def wares(self, rules: Rules) -> str:
        def names(items: tuple[str, ...], tags: tuple[str, ...]) -> list[str]:
            return [*(rules.name_of("item", item) for item in items), *map(spaced, tags)]

        kinds = [CATEGORY_NAMES[category].lower() for category in self.categories]
        words = listed([*kinds, *names(self.items, self.tags)], "or") or "equipment"
        excepted = listed(names(self.but_items, self.but_tags))
        return f"{words} other than {excepted}" if excepted else words
