"""Times eggflip beside HiGHS (through scipy) on boards of three colours. `peers.py` calls `rows()`."""

import json
import statistics
import subprocess
import time

import numpy as np
from highs import EGGFLIP
from scipy.optimize import Bounds, LinearConstraint, milp

SIDE = 5
COLOURS = 3
BOARDS = 15


def eggflip(*arguments, text=None):
    command = [EGGFLIP, *map(str, arguments)]
    return subprocess.run(command, input=text, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def board(side, seed):
    return eggflip("generate", "--colours", COLOURS, "--level", "wild", "--size", side, "--seed", seed)


def highs(text):
    """The seconds that HiGHS takes to prove start + A·x = COLOURS·y, building the model aside, and its presses."""
    start = np.array([int(digit) for row in text.splitlines()[1:] for digit in row])
    places = [divmod(cell, SIDE) for cell in range(len(start))]
    wiring = np.array([[abs(a - c) + abs(b - d) <= 1 for a, b in places] for c, d in places])
    constraints = LinearConstraint(np.hstack([wiring, -COLOURS * np.eye(len(start))]), -start, -start)
    costs = np.repeat([1, 0], len(start))
    bounds = Bounds(0, np.repeat([COLOURS - 1, 6 * (COLOURS - 1) // COLOURS], len(start)))
    began = time.perf_counter()
    result = milp(costs, constraints=constraints, integrality=1, bounds=bounds, options={"mip_rel_gap": 0})
    return time.perf_counter() - began, round(result.fun)


def rows(our_seconds):
    """A tuple of the work, eggflip's median seconds, HiGHS's and the target."""
    times = []
    for seed in range(BOARDS):
        text = board(SIDE, seed)
        seconds, presses = highs(text)
        assert json.loads(eggflip("solve", "--json", text=text))["presses"] == presses, "eggflip and HiGHS disagree"
        times.append(seconds)
    return [("5x5 with three colours; HiGHS", our_seconds, statistics.median(times), "100x faster")]
