"""The chart to wound, which a scenario's hits and the attack odds both read."""


def to_wound(strength: int, toughness: int) -> int | None:
    """The D6 score needed, or None where the hit is too weak."""
    if strength < 1 or toughness - strength > 3:
        return None
    return max(2, min(6, 4 + toughness - strength))
