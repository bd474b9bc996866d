"""What an upload may be, and the sizes in which it is kept."""

MEGABYTE = 2**20
MOST_BYTES = 25 * MEGABYTE
MOST_PIXELS = 60_000_000
# Whole rows are held while a picture is shrunk, so a very wide one would take far more memory.
LONGEST_SIDE = 20_000
# The longest side of each size. A picture is never enlarged.
SIZES = {"large": 1600, "medium": 640, "small": 192}
# Of all sizes together, so that a picture fits one line of an archive.
MOST_KEPT = 2 * MEGABYTE

ENCODER_LIMITS = {
    "most_pixels": MOST_PIXELS,
    "longest_side": LONGEST_SIDE,
    "most_kept": MOST_KEPT,
    "sizes": SIZES,
}
