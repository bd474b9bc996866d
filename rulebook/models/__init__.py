from rulebook.models import drafts, releases  # noqa: F401
