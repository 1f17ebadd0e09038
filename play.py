"""Plays c64mine from this checkout, setting up what it needs: python3 play.py [--help]"""

import sys

from launcher.environment import Environment

if __name__ == "__main__":
    environment = Environment("play")
    environment.set_up()
    environment.hand_over_to("c64mine", sys.argv[1:])
