"""Runs the programs that a set-up needs, in silence unless they fail."""

import subprocess
from pathlib import Path

Command = list[str | Path]


class SetUpFailed(Exception):
    """Says why in one line."""


def run(command: Command, folder: Path | None = None) -> None:
    try:
        done = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
        )
    except OSError as fault:
        raise SetUpFailed(f"cannot run {command[0]}: {fault.strerror}") from fault
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [f"{command[0]} failed"]
        raise SetUpFailed(next((line for line in lines if line.startswith("ERROR")), lines[-1]))


def succeeds(command: Command, folder: Path | None = None) -> bool:
    try:
        run(command, folder)
    except SetUpFailed:
        return False
    return True
