"""The time, from a clock that never runs backwards and keeps counting while the computer sleeps."""

import sys
import time


def now() -> int:
    """Milliseconds since some fixed moment."""
    if sys.platform == "linux":
        nanoseconds = time.clock_gettime_ns(time.CLOCK_BOOTTIME)
    elif sys.platform == "darwin":
        nanoseconds = time.clock_gettime_ns(time.CLOCK_MONOTONIC)  # time.monotonic stops in sleep
    else:
        nanoseconds = time.perf_counter_ns()
    return nanoseconds // 1_000_000
