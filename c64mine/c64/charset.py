"""The shapes that the machine can show: two character sets, tiles and sprites."""

from collections.abc import Mapping
from dataclasses import dataclass

from c64mine.c64.petscii import CharacterSet

GLYPH_BYTES = 8
SET_BYTES = 256 * GLYPH_BYTES
SPRITE_WIDTH, SPRITE_HEIGHT = 24, 21


@dataclass(frozen=True)
class Tile:
    """A square picture of one or four characters, in reading order."""

    glyphs: tuple[bytes, ...]
    text: str  # the nearest Unicode for each

    @property
    def size(self) -> int:
        return 1 if len(self.glyphs) == 1 else 2


@dataclass(frozen=True)
class Shapes:
    font: bytes  # laid out like the character ROM: the upper set, then the lower
    tiles: Mapping[str, Tile]
    sprites: Mapping[str, bytes]  # three bytes a row, as the VIC-II reads them

    def glyphs(self, charset: CharacterSet) -> bytes:
        return self.font[charset * SET_BYTES : (charset + 1) * SET_BYTES]


def with_reverse_forms(glyphs: bytes) -> bytes:
    """A whole character set from its first 128 glyphs."""
    return glyphs + glyphs.translate(bytes(range(255, -1, -1)))
