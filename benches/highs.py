"""Times eggflip beside HiGHS (through scipy) on factory machines. `peers.py` calls `rows()`."""

import random
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import LinearConstraint, milp

ROOT = Path(__file__).resolve().parent.parent
EGGFLIP = ROOT / "target" / "release" / "eggflip"
SECONDS = {"ns": 1e-9, "µs": 1e-6, "ms": 1e-3, "s": 1}
# HiGHS needs about half a minute for 9,000 machines, so it solves this many of them and its time is scaled.
HIGHS_SAMPLE = 900


class Machine(NamedTuple):
    diagram: str
    buttons: list[list[int]]
    targets: list[int]

    @classmethod
    def parse(cls, line):
        diagram, *lists = (word[1:-1] for word in line.split())
        *buttons, targets = ([int(number) for number in numbers.split(",")] for numbers in lists)
        return cls(diagram, buttons, targets)

    def __str__(self):
        buttons = " ".join(f"({','.join(map(str, button))})" for button in self.buttons)
        return f"[{self.diagram}] {buttons} {{{','.join(map(str, self.targets))}}}"

    def shuffled(self, dice):
        """The same machine with its lights and buttons in another order."""
        order = dice.sample(range(len(self.targets)), len(self.targets))
        buttons = [sorted(order.index(light) for light in button) for button in self.buttons]
        dice.shuffle(buttons)
        return Machine("".join(self.diagram[old] for old in order), buttons, [self.targets[old] for old in order])


def case(name):
    return [Machine.parse(line) for line in (ROOT / "tests" / "cases" / "factory" / name).read_text().splitlines()]


def many_like(machines, count):
    """Shuffled copies, so that the processor cannot learn the branches of one machine from its copy."""
    dice = random.Random(1)
    return [machines[index % len(machines)].shuffled(dice) for index in range(count)]


def run_highs(machine, **options):
    """The seconds that HiGHS spends on part 2, building the model aside, and its result."""
    matrix = np.array([[light in button for button in machine.buttons] for light in range(len(machine.targets))])
    constraints = LinearConstraint(matrix.astype(float), machine.targets, machine.targets)
    ones = np.ones(len(machine.buttons))
    start = time.perf_counter()
    result = milp(ones, constraints=constraints, integrality=ones, options={"mip_rel_gap": 0, **options})
    return time.perf_counter() - start, result


def highs(machines):
    """The seconds that HiGHS takes to prove part 2 of all the machines, and its sum of presses."""
    seconds, presses = 0, 0
    for machine in machines:
        taken, result = run_highs(machine)
        seconds += taken
        presses += round(result.fun)
    return seconds, presses


def in_process():
    """The median seconds of each benchmark in `machines.rs`, by its name or, if it has one, its argument."""
    command = ["cargo", "bench", "--quiet", "--bench", "machines", "--", "typical_whole", "beyond_line", "twelve"]
    table = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    medians = re.findall(r"─ (\w+) +\d[^│]*│[^│]*│ ([\d.]+) (\w+)", table)
    return {name: float(number) * SECONDS[unit] for name, number, unit in medians}


def whole_process(machines):
    """The median seconds of `eggflip solve`, its peak memory in MB, and its sum for part 2."""
    with tempfile.NamedTemporaryFile("w") as file:
        print(*machines, sep="\n", file=file, flush=True)
        command = [EGGFLIP, "solve", file.name]
        times = []
        for _ in range(15):
            start = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            times.append(time.perf_counter() - start)
        # A child of this interpreter would count the interpreter's memory as its own peak.
        run = subprocess.run(["time", "--format=%M", *command], check=True, capture_output=True, text=True)
    return statistics.median(times), int(run.stderr) / 1000, int(run.stdout.split()[-1])


def rows():
    """Tuples of the work, eggflip's seconds, HiGHS's seconds and the target. Prints the details behind them."""
    subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=ROOT, check=True)
    ours = in_process()
    typical, beyond = case("typical.txt"), case("beyond.txt")
    highs(typical[:5])  # The first calls load the library.
    typical_seconds, typical_presses = sorted(highs(typical) for _ in range(3))[1]

    print("\nbeyond.txt   counters x buttons   eggflip ms    HiGHS ms   HiGHS / eggflip")
    pairs = [(ours[str(line)], highs([machine])[0]) for line, machine in enumerate(beyond, 1)]
    for line, (machine, (our, their)) in enumerate(zip(beyond, pairs), 1):
        size = f"{len(machine.targets)} x {len(machine.buttons)}"
        print(f"line {line:<7} {size:>18} {our * 1e3:12.3f} {their * 1e3:11.1f} {their / our:17.1f}")
    closest = max(pairs, key=lambda pair: pair[0] / pair[1])

    print("\nmachines   whole process ms   peak MB")
    process_seconds = {}
    for count in (180, 1_800, 9_000, 18_000):
        process_seconds[count], megabytes, presses = whole_process(many_like(typical, count))
        assert presses * len(typical) == typical_presses * count, "eggflip and HiGHS disagree"
        print(f"{count:8,} {process_seconds[count] * 1e3:18.1f} {megabytes:9.1f}")
    scaled_seconds = highs(many_like(typical, HIGHS_SAMPLE))[0] * 9_000 / HIGHS_SAMPLE

    return [
        ("typical.txt, reading and both parts; HiGHS", ours["typical_whole"], typical_seconds, "1,500x faster"),
        ("9,000 such machines, whole process; HiGHS", process_seconds[9_000], scaled_seconds, "1,000x faster"),
        ("beyond.txt, part 2; HiGHS", *map(sum, zip(*pairs)), "faster"),
        ("beyond.txt, the least favourable machine; HiGHS", *closest, "at most 3x slower"),
        ("twelve-parts.txt; HiGHS", ours["twelve_components"], highs(case("twelve-parts.txt"))[0], "10x faster"),
    ]
