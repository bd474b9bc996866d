"""The one editor that serves every kind of rule: its drafts, forms and commands."""
