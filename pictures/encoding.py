"""Checks an upload and has it encoded afresh, so that nothing of it is kept but its pixels.

The decoder runs in a process of its own. Its memory goes back to the system after each picture,
and a file that stalls or crashes it costs only that upload.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import IO

from django.conf import settings

from pictures.limits import ENCODER_LIMITS, LONGEST_SIDE, MEGABYTE, MOST_BYTES, MOST_PIXELS, SIZES
from rules.core.refusal import Refusal

ENCODER = Path(__file__).with_name("encoder.py")
MOST_SECONDS = 20
# One picture can take 400 MB, so a worker decodes one at a time.
DECODING = Lock()
KNOWN_START = re.compile(rb"\xff\xd8\xff|\x89PNG\r\n|GIF8[79]a|RIFF....WEBP", re.DOTALL)
NO_PICTURE = "That file is not a JPEG, PNG, WebP or GIF picture. Save it as one of those."
DAMAGED = "That picture is cut off or damaged, so it cannot be read. Choose another copy of it."


@dataclass(frozen=True)
class Encoded:
    # Of the large size.
    width: int
    height: int
    # The WebP file of each size.
    files: dict[str, bytes] = field(repr=False)

    @property
    def name(self) -> str:
        return sha256(b"".join(self.files[size] for size in SIZES)).hexdigest()[:32]

    @property
    def weight(self) -> int:
        return sum(map(len, self.files.values()))


def encode(upload: IO[bytes]) -> Encoded:
    """Slow, so call it before taking a lock."""
    if (length := upload.seek(0, os.SEEK_END)) > MOST_BYTES:
        raise Refusal(
            f"That file is {-(-length // MEGABYTE)} MB, and the most is "
            f"{MOST_BYTES // MEGABYTE} MB. Choose a smaller copy."
        )
    upload.seek(0)
    if not KNOWN_START.match(upload.read(12)):
        raise Refusal(NO_PICTURE)
    upload.seek(0)
    with TemporaryDirectory(dir=settings.DATA_DIR) as name:
        folder = Path(name)
        with (folder / "upload").open("wb") as copy:
            shutil.copyfileobj(upload, copy)
        with DECODING:
            width, height = _run_encoder(folder)
        return Encoded(width, height, {size: (folder / size).read_bytes() for size in SIZES})


def _run_encoder(folder: Path) -> tuple[int, int]:
    try:
        run = subprocess.run(
            [sys.executable, "-P", str(ENCODER), str(folder), json.dumps(ENCODER_LIMITS)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            env=os.environ | {"VIPS_CONCURRENCY": "1", "VIPS_WARNING": "0"},
            timeout=MOST_SECONDS,
            check=True,
        )
    except (subprocess.TimeoutExpired, subprocess.CalledProcessError) as error:
        raise Refusal("This site could not read that picture. Choose a smaller copy.") from error
    match json.loads(run.stdout):
        case {"width": width, "height": height}:
            return width, height
        case {"too_many_pixels": pixels}:
            raise Refusal(
                f"That picture has {-(-pixels // 10**6):,} megapixels, and the most is "
                f"{MOST_PIXELS // 10**6}. Choose a smaller copy."
            )
        case {"too_long": side}:
            raise Refusal(
                f"That picture is {side:,} pixels long, and the most is {LONGEST_SIDE:,}. "
                "Choose a smaller copy."
            )
    raise Refusal(DAMAGED)
