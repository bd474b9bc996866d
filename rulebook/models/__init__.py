from rulebook.models import drafts  # noqa: F401
