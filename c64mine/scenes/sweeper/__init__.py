"""SWEEPER being played: what input does (scene), what is shown (picture), and the menus."""
