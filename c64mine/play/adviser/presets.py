"""One-press handicaps, for a family that the adviser has yet to meet."""

PRESETS: dict[str, tuple[int, int, bool]] = {
    "GROWN-UP": (300, 1, False),
    "CHILD": (420, 2, False),
    "LITTLE ONE": (490, 3, True),
}
"""Limit, helmets and dog."""
