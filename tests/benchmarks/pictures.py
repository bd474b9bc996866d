"""Prints what encoding a large upload costs: `python -m tests.benchmarks.pictures`. Linux only."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pyvips

from pictures.limits import ENCODER_LIMITS

ENCODER = Path(__file__).parents[2] / "pictures/encoder.py"
# A child begins with its parent's peak, so a small process in between does the measuring.
MEASURE = """
import resource, subprocess, sys
assert b"width" in subprocess.check_output(sys.argv[1:], env={"VIPS_CONCURRENCY": "1"})
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(f"{used.ru_maxrss // 1024} MB | {used.ru_utime + used.ru_stime:.1f} s")
"""
UPLOADS = {
    "JPEG, 12 megapixels": (4000, 3000, ".jpg"),
    "JPEG, 60 megapixels": (9000, 6600, ".jpg"),
    "PNG, 60 megapixels": (9000, 6600, ".png[compression=1,filter=sub]"),
    "PNG, 20,000 by 3,000": (20_000, 3000, ".png[compression=1,filter=sub]"),
    "Interlaced PNG, 60 megapixels": (9000, 6600, ".png[compression=1,filter=sub,interlace]"),
    "Progressive JPEG, 60 megapixels": (9000, 6600, ".jpg[interlace,subsample_mode=off]"),
}


def pattern(width, height):
    x, y = pyvips.Image.xyz(200, 200)
    tile = x.bandjoin([y, x / 4]).cast("uchar").copy(interpretation="srgb").copy_memory()
    return tile.replicate(width // 200, height // 200)


if __name__ == "__main__":
    for name, (width, height, kind) in UPLOADS.items():
        with TemporaryDirectory() as folder:
            Path(folder, "upload").write_bytes(pattern(width, height).write_to_buffer(kind))
            encoder = [sys.executable, "-P", ENCODER, folder, json.dumps(ENCODER_LIMITS)]
            cost = subprocess.check_output([sys.executable, "-c", MEASURE, *encoder], text=True)
        print(f"| {name} | {cost.strip()} |")
