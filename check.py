"""Runs the tests, setting up what they need: python3 check.py [pytest's arguments]"""

import os
import sys

from launcher.environment import CHECKOUT, Environment

ALL_IN_PARALLEL = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]

if __name__ == "__main__":
    environment = Environment("check")
    environment.set_up()
    environment.add_if_possible("oracles")  # they have no wheels for some systems
    os.chdir(CHECKOUT)
    environment.hand_over_to("pytest", sys.argv[1:] or ALL_IN_PARALLEL)
