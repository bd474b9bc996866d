import struct
import subprocess
import zlib
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from pictures.encoding import encode
from rules.core.refusal import Refusal
from tests.pictures.samples import saved


def opened(picture, size="large"):
    return Image.open(BytesIO(picture.files[size]))


def png_header(width, height):
    """A PNG that claims a size, and holds next to no pixels."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    size = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    parts = (b"IHDR" + size, b"IDAT" + zlib.compress(b"\0" * 99), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts))


def test_a_phones_photograph_is_turned_upright_shrunk_and_loses_its_place():
    sideways = Image.new("RGB", (2000, 1000), "blue")
    sideways.paste("red", (0, 0, 1000, 1000))
    exif = Image.Exif()
    # Its left edge is the top of the scene.
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "Gunther at home"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (60.0, 10.0, 15.0)}
    upload = saved(sideways, exif=exif, xmp=b"<x>Gunther</x>", comment="Gunther")

    picture = encode(BytesIO(upload + b"Gunther"))

    sizes = {size: opened(picture, size).size for size in picture.files}
    assert sizes == {"large": (800, 1600), "medium": (320, 640), "small": (96, 192)}
    assert (picture.width, picture.height) == (800, 1600)
    assert opened(picture).getpixel((400, 100)) == pytest.approx((255, 0, 0), abs=8)
    for size, file in picture.files.items():
        assert not opened(picture, size).getexif()
        assert b"Gunther" not in file


@pytest.mark.parametrize(
    ("format", "mode"),
    [("PNG", "RGBA"), ("PNG", "I;16"), ("GIF", "P"), ("WEBP", "RGB"), ("JPEG", "CMYK")],
)
def test_each_kind_is_read_and_none_is_enlarged(format, mode):
    picture = opened(encode(BytesIO(saved(Image.new(mode, (30, 20)), format))))

    assert (picture.format, picture.size) == ("WEBP", (30, 20))
    assert picture.has_transparency_data == (mode == "RGBA")


@pytest.mark.parametrize(
    ("upload", "reason"),
    [
        (lambda: b"Dear arbiter,", "not a JPEG, PNG, WebP or GIF"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a JPEG, PNG, WebP or GIF"),
        (lambda: b"\xff\xd8\xff" + bytes(25 * 2**20), "is 26 MB, and the most is 25 MB"),
        (lambda: png_header(10_000, 6001), "61 megapixels, and the most is 60"),
        (lambda: png_header(900_000, 60), "900,000 pixels long, and the most is 20,000"),
        (lambda: png_header(100, 100), "cut off or damaged"),
        (lambda: saved(Image.effect_noise((400, 400), 50))[:9000], "cut off or damaged"),
        (lambda: b"GIF89a", "cut off or damaged"),
    ],
)
def test_a_refusal_names_its_cause(upload, reason):
    with pytest.raises(Refusal, match=reason):
        encode(BytesIO(upload()))


def test_two_uploads_at_once_are_decoded_in_turn(monkeypatch):
    run, events = subprocess.run, []

    def watched(*args, **options):
        events.append("begins")
        finished = run(*args, **options)
        events.append("ends")
        return finished

    monkeypatch.setattr(subprocess, "run", watched)
    uploads = [BytesIO(saved(Image.new("RGB", (side, 20)))) for side in (30, 40)]
    with ThreadPoolExecutor(2) as threads:
        widths = [picture.width for picture in threads.map(encode, uploads)]

    assert (widths, events) == ([30, 40], ["begins", "ends"] * 2)
