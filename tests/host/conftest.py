"""A folder that stands for /dev/input."""

import sys

import pytest


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("input events are Linux's")
    try:
        import c64mine.host.devices  # noqa: F401
    except (ImportError, AttributeError) as lack:
        pytest.skip(f"pyglet lacks a library: {lack}")
    from tests.host import kernel

    kernel.stand_in(tmp_path, monkeypatch.setattr)
    return kernel
