"""How the machine looks, sounds and reads its controls."""

from dataclasses import dataclass, field

from c64mine.c64.bindings import DEFAULT_BINDINGS, Bindings

CHIPS = ("8580", "6581")
LOUDEST = 10


@dataclass(frozen=True)
class Options:
    crt: bool = False
    palette: str = "colodore"
    own_font: bool = False
    chip: str = CHIPS[0]
    volume: int = 8
    reduced_motion: bool = False
    swap_ports: bool = False
    two_key_crsr: bool = False
    one_button: bool = False
    bindings: Bindings = field(default_factory=lambda: DEFAULT_BINDINGS)
