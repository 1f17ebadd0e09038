"""The machine's mind. It is handed only what a player sees."""
