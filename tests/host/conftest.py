"""A folder that stands for /dev/input."""

import sys

import pytest


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("input events are Linux's")
    pytest.importorskip("c64mine.host.devices", reason="needs libX11", exc_type=ImportError)
    from tests.host import kernel

    kernel.stand_in(tmp_path, monkeypatch.setattr)
    return kernel
