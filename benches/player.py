#!/usr/bin/env python3
"""Times the real player in a pseudo-terminal: from its start or a key to the last byte of the frame. Linux only."""

import fcntl
import os
import re
import select
import statistics
import struct
import subprocess
import tempfile
import termios
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EGGFLIP = ROOT / "target/release/eggflip"
# A frame has ended when nothing has been written for this many seconds.
QUIET = 0.04
STARTS = 15
# Ask for a hint, have it revealed, touch, and move.
KEYS = {"hint": ["i", "i"], "touch": [" "], "move": ["k", "j"]}
ROUNDS = 30

GAMES = [
    ("10x10 easy eggs", "--seed 1", (80, 24)),
    ("10x10 hard eggs", "--seed 1 --level hard", (160, 50)),
    ("10x10 wild eggs", "--seed 1 --level wild", (80, 24)),
    ("100x100 wild eggs", "--seed 1 --level wild --size 100x100", (160, 50)),
    ("100x100 lights", "--seed 1 --kind lights --level wild --size 100x100", (160, 50)),
]


class Player:
    def __init__(self, flags, window):
        self.home = tempfile.TemporaryDirectory()
        self.terminal, inside = os.openpty()
        fcntl.ioctl(inside, termios.TIOCSWINSZ, struct.pack("HHHH", window[1], window[0], 0, 0))
        start = time.perf_counter()
        self.process = subprocess.Popen(
            ["setsid", "--ctty", EGGFLIP, "play", *flags.split()],
            stdin=inside,
            stdout=inside,
            stderr=inside,
            env={**os.environ, "EGGFLIP_HOME": self.home.name, "TERM": "xterm-256color"},
        )
        os.close(inside)
        self.first_frame = self.read_frame(holding=b"Par:") - start

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)
        self.home.cleanup()

    def read_frame(self, holding=b""):
        """Reads until the output pauses and has held these bytes, and returns the time of its last byte."""
        output = b""
        while select.select([self.terminal], [], [], QUIET if output and holding in output else 10)[0]:
            output += os.read(self.terminal, 1 << 16)
            last = time.perf_counter()
        return last

    def press(self, key):
        start = time.perf_counter()
        os.write(self.terminal, key.encode())
        return self.read_frame() - start

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1000


def measure(flags, window):
    times = {"start": [], **{name: [] for name in KEYS}}
    for _ in range(STARTS):
        with Player(flags, window) as player:
            times["start"].append(player.first_frame)
    with Player(flags, window) as player:
        for _ in range(ROUNDS):
            for name, keys in KEYS.items():
                times[name] += map(player.press, keys)
        return times, player.peak_megabytes()


def main():
    subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=ROOT, check=True)
    print("median (slowest) in ms")
    for name, flags, window in GAMES:
        times, megabytes = measure(flags, window)
        cells = [f"{key} {statistics.median(all) * 1000:.2f} ({max(all) * 1000:.2f})" for key, all in times.items()]
        print(f"{name:<18} {window[0]}x{window[1]}  {'  '.join(cells)}  {megabytes:.1f} MB", flush=True)


if __name__ == "__main__":
    main()
