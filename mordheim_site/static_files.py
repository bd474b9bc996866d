from functools import cache

from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFiles(CompressedManifestStaticFilesStorage):
    """Works each file's address out once: a page names dozens, and the manifest is read once."""

    def __init__(self) -> None:
        super().__init__()
        self.url = cache(super().url)
