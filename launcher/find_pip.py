"""Finds a pip for a new environment. Debian and Ubuntu ship Python without one."""

import sys
from pathlib import Path

from launcher.steps import Command, SetUpFailed, run, succeeds

_DEBIAN_PACKAGE = "python3-pip-whl"


def find_pip(python: Path, scratch: Path) -> Command:
    """A command that installs into `python`'s environment. Nothing outside `scratch` is touched."""
    borrowed: Command = [sys.executable, "-m", "pip", "--python", python]
    if succeeds([*borrowed, "--version"]):
        return borrowed
    if succeeds([python, "-I", "-m", "ensurepip"]):
        return [python, "-I", "-m", "pip"]
    try:
        return [python, "-I", _fetch_debian_wheel(scratch) / "pip"]
    except SetUpFailed as fault:
        raise SetUpFailed(
            f"this Python has no pip, and none could be fetched ({fault}):"
            " install it (Debian, Ubuntu: sudo apt install python3-venv)"
        ) from fault


def _fetch_debian_wheel(scratch: Path) -> Path:
    """From the system's own package sources, which needs no root."""
    if not succeeds(["apt-get", "download", _DEBIAN_PACKAGE], scratch):
        # The system's package lists are missing or out of date, and only root may renew them.
        (scratch / "lists" / "partial").mkdir(parents=True)
        apt: Command = [
            "apt-get",
            f"-oDir::State::Lists={scratch}/lists",
            f"-oDir::Cache={scratch}",
        ]
        run([*apt, "update"])
        run([*apt, "download", _DEBIAN_PACKAGE], scratch)
    for package in scratch.glob("*.deb"):
        run(["dpkg-deb", "--extract", package, scratch])
    for wheel in scratch.rglob("pip-*.whl"):
        return wheel
    raise SetUpFailed(f"{_DEBIAN_PACKAGE} holds no pip")
