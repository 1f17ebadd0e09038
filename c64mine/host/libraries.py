"""Spares pyglet the search for Linux's libraries, for each of which it would start ldconfig."""

import pyglet.lib

# These numbers change only with a library's interface, and pyglet is written for these.
_VERSIONS = {"GL": 1, "X11": 6, "Xext": 6, "Xinerama": 1, "Xrandr": 2, "Xrender": 1, "Xxf86vm": 1}


class _Loader(pyglet.lib.LinuxLibraryLoader):
    def find_library(self, path: str) -> str:
        if path in _VERSIONS:
            return f"lib{path}.so.{_VERSIONS[path]}"
        return super().find_library(path)


def load_by_known_names() -> None:
    pyglet.lib.load_library = _Loader().load_library
