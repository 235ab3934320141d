#!/usr/bin/env python3
"""Runs eggflip beside its peers and prints the ratios from that one run.

It needs a C compiler, M4RI (Debian's libm4ri-dev), GNU time and scipy. Nothing else should be running.
"""

import argparse
import json
import random
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import colours
import dense
import highs
from highs import EGGFLIP, ROOT, SECONDS

# The fewest presses for all-lit square boards from 1x1 on: OEIS A075464.
PUBLISHED = [
    1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56, 117, 104, 147, 188, 141, 224, 245, 276, 231, 270, 353, 356,
    405, 416, 345, 376, 553, 428, 469, 520, 563, 600, 761, 772, 561, 696, 891, 940, 953, 772, 1069, 1188, 971, 1096,
    1165, 1220, 1317, 1256, 1487, 1400,
]  # fmt: skip
# Time to eliminate the largest board and little more, in seconds.
FIRST_SOLUTION_LIMIT = 0.1


class Run(NamedTuple):
    """A whole `eggflip solve`: its median time, its peak memory and its answer as JSON."""

    seconds: float
    megabytes: float
    answer: dict

    def __str__(self):
        presses, bound = self.answer["presses"], self.answer["lower_bound"]
        nullity = f"nullity {self.answer['nullity']}, " if "nullity" in self.answer else ""
        verdict = "proven" if self.answer["proven"] else f"at least {bound:,}"
        cost = f"{duration(self.seconds):>10} {self.megabytes:7.1f} MB"
        return f"{cost}   {nullity}{presses:,} presses, {verdict}"


def output(*command):
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def duration(seconds):
    unit = next((unit for unit in ("s", "ms", "µs") if seconds >= SECONDS[unit]), "ns")
    return f"{seconds / SECONDS[unit]:.3g} {unit}"


def solve(puzzle, *, limit=10, runs=1):
    with tempfile.TemporaryDirectory() as folder:
        file, memory = Path(folder, "puzzle"), Path(folder, "memory")
        file.write_text(puzzle)
        command = [EGGFLIP, "solve", file, "--json", "--time-limit", limit]
        times = []
        for _ in range(runs):
            start = time.perf_counter()
            answer = output("time", "--format=%M", "--output", memory, *command)
            times.append(time.perf_counter() - start)
        return Run(statistics.median(times), int(memory.read_text()) / 1000, json.loads(answer))


class PojCost(NamedTuple):
    """The median seconds of `eggflip solve` and of `wc -w` on one file, and eggflip's peak memory."""

    seconds: float
    counting_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{duration(self.seconds):>10} {self.megabytes:7.1f} MB"


def poj_cost(count: int, runs: int) -> PojCost:
    """The cost of so many random POJ boards, with their answers thrown away. The two programs take turns."""
    dice = random.Random(1)
    rows = (" ".join(dice.choices("01", k=6)) + "\n" for _ in range(5 * count))
    with tempfile.TemporaryDirectory() as folder:
        file, memory = Path(folder, "boards"), Path(folder, "memory")
        file.write_text(f"{count}\n" + "".join(rows))

        def timed(*command: str | Path) -> float:
            start = time.perf_counter()
            subprocess.run(["time", "--format=%M", "--output", memory, *command], check=True, stdout=subprocess.DEVNULL)
            return time.perf_counter() - start

        counting, solving = [], []
        for _ in range(runs):
            counting.append(timed("wc", "-w", file))
            solving.append(timed(EGGFLIP, "solve", file))
        return PojCost(statistics.median(solving), statistics.median(counting), int(memory.read_text()) / 1000)


def all_lit(side):
    return ("1" * side + "\n") * side


def in_process(benchmark, bench="toggles"):
    """The median seconds of one benchmark."""
    table = output("cargo", "bench", "--quiet", "--bench", bench, "--", f"{benchmark}$")
    number, unit = re.search(r"\d[^│]*│[^│]*│ ([\d.]+) (\w+)", table).groups()
    return float(number) * SECONDS[unit]


def toggle_rows(poj):
    """Tuples of the work, eggflip's seconds, the peer's seconds and the target."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "m4ri")
        output("cc", "-O3", "-march=native", "benches/m4ri.c", "-o", program, "-lm4ri", "-lm")

        def peer(work, size, runs):
            return float(output(program, work, size, runs))

        eggs = in_process("wild_eggs::10"), peer("eggs", 10, 2000)
        lit = solve(all_lit(100), runs=15).seconds, peer("lit", 100, 5)
        dense = in_process("random_dense::4096"), peer("dense", 4096, 10)
        proof = in_process("all_lit_proven::47"), peer("walk", 47, 1)
    return [
        ("10x10 wild eggs; M4RI", *eggs, "6x faster"),
        ("100,000 POJ boards, whole process; wc -w", poj.seconds, poj.counting_seconds, "at most 3x slower"),
        ("All-lit 100x100, whole process; M4RI", *lit, "10x faster"),
        ("Random dense 4,096; M4RI", *dense, "at most 1.5x slower"),
        ("Proving all-lit 47x47; Gray-code walk", *proof, "25x faster"),
    ]


def print_toggle_details(poj, long):
    def show(work, run):
        print(f"{work:<40} {run}", flush=True)

    print("\nwhole process")
    for size in ("10x10", "40x25", "100x100"):
        eggs = output(EGGFLIP, "generate", "--level", "wild", "--size", size, "--seed", 1)
        show(f"Wild eggs {size}", solve(eggs, runs=15))
    for side in (32, 64, 128, 256):
        show(f"All-lit {side}x{side}, limit {FIRST_SOLUTION_LIMIT} s", solve(all_lit(side), limit=FIRST_SOLUTION_LIMIT))
    show("100,000 POJ boards", poj)

    runs = {side: solve(all_lit(side)) for side in range(1, len(PUBLISHED) + 1)}
    for (side, run), fewest in zip(runs.items(), PUBLISHED):
        assert run.answer["proven"] and run.answer["presses"] == fewest, f"{side}x{side}: {run}"
    slowest = max(runs, key=lambda side: runs[side].seconds)
    show(f"All-lit 1 to {len(runs)} as published; slowest {slowest}", runs[slowest])
    show("All-lit 79x79, limit 10 s", solve(all_lit(79)))
    if long:
        show("All-lit 61x61, until proven", solve(all_lit(61), limit=3600))


def print_ratios(rows):
    width = max(len(work) for work, *_ in rows)
    print(f"\n{'work; peer':<{width}} {'eggflip':>10} {'peer':>10}   {'ratio':<16} target")
    for work, ours, theirs, target in rows:
        ratio = f"{theirs / ours:,.1f}x faster" if ours <= theirs else f"{ours / theirs:,.2f}x slower"
        print(f"{work:<{width}} {duration(ours):>10} {duration(theirs):>10}   {ratio:<16} {target}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["toggles", "colours", "machines", "dense"], help="run only this section")
    parser.add_argument("--time-limit", type=float, default=10, help="seconds for each dense machine")
    parser.add_argument("--long", action="store_true", help="also prove all-lit 61x61, which takes minutes")
    arguments = parser.parse_args()

    output("cargo", "build", "--quiet", "--release")
    rows = []
    if arguments.only in (None, "machines"):
        rows += highs.rows()
    if arguments.only in (None, "colours"):
        rows += colours.rows(in_process("three_colours::5", "colours"))
        run = solve(colours.board(100, seed=1), limit=1, runs=5)
        print(f"\n100x100 with three colours, whole process {run}")
    if arguments.only in (None, "toggles"):
        poj = poj_cost(100_000, runs=15)
        rows += toggle_rows(poj)
        print_toggle_details(poj, arguments.long)
    if arguments.only in (None, "dense"):
        dense.print_table(arguments.time_limit)
    if rows:
        print_ratios(rows)


if __name__ == "__main__":
    main()
