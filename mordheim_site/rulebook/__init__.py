"""The reference, the rule editor's pages and rule packs: what spans every kind of rule."""
