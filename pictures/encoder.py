"""Turns the file `upload` in a folder into a WebP file of each size. It is run as a program.

It prints the picture's figures as JSON. It imports nothing of the site, so it starts quickly.
"""

import json
import sys
from pathlib import Path
from typing import Any

import pyvips

READERS = ("Jpeg", "Png", "Webp", "Nsgif")
QUALITIES = (78, 50, 20)


def encode(
    folder: Path, *, most_pixels: int, longest_side: int, most_kept: int, sizes: dict[str, int]
) -> Any:
    pyvips.cache_set_max(0)
    pyvips.operation_block_set("VipsForeignLoad", True)
    for reader in READERS:
        pyvips.operation_block_set(f"VipsForeignLoad{reader}", False)
    upload = str(folder / "upload")
    header = pyvips.Image.new_from_file(upload)
    if header.width * header.height > most_pixels:
        return {"too_many_pixels": header.width * header.height}
    if (side := max(header.width, header.height)) > longest_side:
        return {"too_long": side}
    # This shrinks as it reads, turns the picture upright and brings its colours to sRGB.
    longest = max(sizes.values())
    picture = pyvips.Image.thumbnail(
        upload, longest, size="down", output_profile="srgb", fail_on="truncated"
    ).copy_memory()
    for quality in QUALITIES:
        for name, side in sizes.items():
            picture.thumbnail_image(side, size="down").webpsave(
                str(folder / name), Q=quality, alpha_q=quality, effort=2, keep="none"
            )
        if sum((folder / name).stat().st_size for name in sizes) <= most_kept:
            return {"width": picture.width, "height": picture.height}
    raise pyvips.Error("it cannot be made small enough")


if __name__ == "__main__":
    try:
        print(json.dumps(encode(Path(sys.argv[1]), **json.loads(sys.argv[2]))))
    except pyvips.Error as error:
        print(json.dumps({"unreadable": str(error)}))
