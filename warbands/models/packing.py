"""Stores a snapshot's roster as its differences from an earlier one of the same warband.

That one, its base, is kept whole and is zlib's preset dictionary. A base never rests on another,
so any roster is read in one step. Only `ledger` packs so: a copied row holds its whole text.
"""

import zlib
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from django.db import DEFAULT_DB_ALIAS, models

from campaigns.models.packed_text import LEVEL, PackedText

# It comes before the base's digest, and no whole text is packed to begin so.
MARK = b"\x01"
DIGEST_BYTES = 16
# Differences of more than this share of the text, and this many bytes, call for a new base.
LARGEST_SHARE, FEW_BYTES = 1 / 20, 500


class RosterBase(models.Model):
    warband = models.ForeignKey("warbands.Warband", models.CASCADE, related_name="roster_bases")
    digest = models.CharField(max_length=2 * DIGEST_BYTES, db_index=True)
    packed = models.BinaryField()


class PackedRoster(PackedText):
    """It also reads, and saves as they are, the bytes that a `Packer` gave."""

    def get_db_prep_value(self, value: Any, connection: Any, prepared: bool = False) -> Any:
        if isinstance(value, bytes):
            return value
        return super().get_db_prep_value(value, connection, prepared)

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> str | None:
        if not (isinstance(value, bytes) and value.startswith(MARK)):
            return super().from_db_value(value, expression, connection)
        digest, differences = value[1 : 1 + DIGEST_BYTES], value[1 + DIGEST_BYTES :]
        try:
            base = zlib.decompress(_packed_base(digest.hex(), connection.alias))
            unpacker = zlib.decompressobj(zdict=base)
            text = unpacker.decompress(differences).decode()
        except (RosterBase.DoesNotExist, zlib.error, ValueError):
            # Its row must still load, for `verify` to name it.
            return ""
        return text if unpacker.eof else ""


class Packer:
    """Packs one warband's rosters in turn. `digest` names the base that it has come to."""

    def __init__(self, warband_id: int, digest: str) -> None:
        self.warband_id, self.digest = warband_id, digest
        # A compressor that has read the base. Each roster is given to a copy of it.
        self.primed: Any = None
        self.new_bases: list[RosterBase] = []
        if digest:
            # A damaged base has cost the rosters that rest on it, and must cost no more.
            with suppress(RosterBase.DoesNotExist):
                self._prime(zlib.decompress(_packed_base(digest, DEFAULT_DB_ALIAS)))

    def pack(self, roster_json: str) -> bytes:
        text = roster_json.encode()
        if self.primed:
            differences = self._against_base(text)
            if len(differences) <= max(FEW_BYTES, len(text) * LARGEST_SHARE):
                return differences
        packed = zlib.compress(text, LEVEL)
        self.digest = _digest_of(packed)
        new = RosterBase(warband_id=self.warband_id, digest=self.digest, packed=packed)
        self.new_bases.append(new)
        self._prime(text)
        return self._against_base(text)

    def save(self) -> None:
        if self.new_bases:
            RosterBase.objects.bulk_create(self.new_bases, batch_size=200)
            # The next page needs it, and will not have to ask.
            _packed_base(self.digest, DEFAULT_DB_ALIAS)

    def _prime(self, base: bytes) -> None:
        # With less memory than usual it packs these as well, and is quicker to make and copy.
        self.primed = zlib.compressobj(LEVEL, memLevel=5, zdict=base)

    def _against_base(self, text: bytes) -> bytes:
        packer = self.primed.copy()
        return MARK + bytes.fromhex(self.digest) + packer.compress(text) + packer.flush()


def _digest_of(packed: bytes) -> str:
    return blake2b(packed, digest_size=DIGEST_BYTES).hexdigest()


@lru_cache(maxsize=64)
def _packed_base(digest: str, database: str) -> bytes:
    """Raises `DoesNotExist` unless a row holds what the digest names."""
    rows = RosterBase.objects.using(database).filter(digest=digest)
    for packed in rows.values_list("packed", flat=True):
        if not isinstance(packed, str) and _digest_of(bytes(packed)) == digest:
            return bytes(packed)
    raise RosterBase.DoesNotExist
