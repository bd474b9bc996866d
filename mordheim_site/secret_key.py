import contextlib
import os
import secrets
import tempfile
from pathlib import Path


def stored_secret_key(data_dir: Path) -> str:
    """Return the key kept in the data folder, generating it on the first start."""
    path = data_dir / "secret-key"
    if not path.exists():
        # Linking a finished file means that two processes starting at once agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            with contextlib.suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()
