"""Pictures out."""

import struct
import zlib

from c64mine.c64.vic import Pixels


def png_bytes(pixels: Pixels, scale: int = 1) -> bytes:
    pixels = pixels.repeat(scale, axis=0).repeat(scale, axis=1)
    height, width = pixels.shape
    header = struct.pack(">2I5B", width, height, 8, 6, 0, 0, 0)  # 8 bits each of R, G, B, A
    lines = zlib.compress(b"".join(b"\0" + row.tobytes() for row in pixels))
    chunks = (b"IHDR" + header, b"IDAT" + lines, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
