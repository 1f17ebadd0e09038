"""The fake machine. It knows nothing of mines."""
