"""Games in progress: the rules joined to a clock, to chance and to the store."""
