"""One file per screen: inputs in, screen memory and sounds out."""
