"""The real computer: window, keyboard, gamepads, speaker. The only code that imports pyglet."""
