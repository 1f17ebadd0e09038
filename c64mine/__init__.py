"""The Minesweeper a family gathers round, on a Commodore 64 that never shipped.

The public interface is the `c64mine` command and its file formats. Every module is internal.
"""

__version__ = "1.0.0"
