"""What outlives the program, in one SQLite file."""
