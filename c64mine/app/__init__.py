"""Which scene follows which, and the tick."""
