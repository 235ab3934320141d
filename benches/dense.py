"""Gives eggflip and HiGHS the same time on machines that are hard to prove. `peers.py` calls `print_table()`."""

import json
import math
import random
import subprocess
import tempfile
import time

from highs import EGGFLIP, Machine, run_highs

# Counters, buttons, the share of all links that are present, the share of buttons pressed, and the most presses of one.
SHAPES = [
    (30, 60, 0.5, 0.5, 1),
    (30, 60, 0.5, 0.75, 3),
    (30, 60, 0.5, 1, 5),
    (50, 80, 0.5, 0.75, 3),
    (50, 80, 0.5, 1, 10),
    (50, 80, 0.5, 1, 200),
    (50, 80, 0.1, 1, 10),
    (128, 256, 0.5, 0.2, 5),
    (128, 256, 0.5, 0.75, 3),
    (128, 256, 0.5, 1, 200),
    (128, 256, 0.03, 0.75, 3),
    (128, 256, 0.03, 1, 200),
]


def random_machine(counters, buttons, links, pressed, most):
    dice = random.Random(1)
    wiring = [[cell for cell in range(counters) if dice.random() < links] for _ in range(buttons)]
    wiring = [cells or [dice.randrange(counters)] for cells in wiring]
    presses = [dice.randint(1, most) if dice.random() < pressed else 0 for _ in wiring]
    targets = [sum(count for count, cells in zip(presses, wiring) if cell in cells) for cell in range(counters)]
    return Machine("." * counters, wiring, targets)


def in_words(presses, bound, seconds):
    if presses is None:
        return f"none, {seconds:.1f} s"
    if presses == bound:
        return f"{presses:,}, proven in {seconds:.2f} s"
    return f"{presses:,}, at least {bound:,}, {seconds:.1f} s"


def by_eggflip(machine, limit):
    with tempfile.NamedTemporaryFile("w") as file:
        print(machine, file=file, flush=True)
        command = [EGGFLIP, "solve", file.name, "--json", "--part", "2", "--time-limit", str(limit)]
        start = time.perf_counter()
        run = subprocess.run(command, capture_output=True, check=False)
        seconds = time.perf_counter() - start
    answer = json.loads(run.stdout.splitlines()[0])
    return in_words(answer.get("presses"), answer.get("lower_bound"), seconds)


def by_highs(machine, limit):
    seconds, result = run_highs(machine, time_limit=limit)
    if result.fun is None:
        return in_words(None, None, seconds)
    return in_words(round(result.fun), math.ceil(result.mip_dual_bound - 1e-6), seconds)


def print_table(limit):
    print(f"\n{'machine':<9} links pressed most   {f'eggflip, {limit:g} s':<34} HiGHS, {limit:g} s")
    for shape in SHAPES:
        counters, buttons, links, pressed, most = shape
        machine = random_machine(*shape)
        label = f"{f'{counters}x{buttons}':<9} {links:>5.0%} {pressed:>7.0%} {most:>4}"
        print(f"{label}   {by_eggflip(machine, limit):<34} {by_highs(machine, limit)}", flush=True)
