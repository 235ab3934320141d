#!/usr/bin/env python3
"""Times the real player in a pseudo-terminal: from its start or a key to the frame that answers it. Linux only."""

import fcntl
import json
import os
import random
import re
import select
import shutil
import signal
import statistics
import struct
import subprocess
import tempfile
import termios
import time
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EGGFLIP = ROOT / "target/release/eggflip"
# The screen has settled when nothing has been written for this many seconds.
QUIET = 0.06
STARTS = 15
KEYS = {"hint": "ii", "touch": " ", "move": "kj"}
ROUNDS = 12

GAMES = [
    ("10x10 easy hunt", "--seed 1 --kind hunt", (80, 24)),
    ("6x6 hard knots", "--seed 1 --kind knots --level hard", (80, 24)),
    ("10x10 easy eggs", "--seed 1", (80, 24)),
    ("10x10 hard eggs", "--seed 1 --level hard", (160, 50)),
    ("10x10 wild eggs", "--seed 1 --level wild", (80, 24)),
    ("100x100 wild eggs", "--seed 1 --level wild --size 100x100", (160, 50)),
    ("100x100 lights", "--seed 1 --kind lights --level wild --size 100x100", (160, 50)),
]

FRAME_END = b"\x1b[?2026l"
ASK_ATTRIBUTES = b"\x1b[c"
# What each kind of terminal answers to the first questions, before its attributes.
ANSWERS = {"characters": b"", "kitty": b"\x1b_Gi=31;OK\x1b\\", "sixel": b"", "iterm": b"\x1bP>|WezTerm 2024\x1b\\"}
CHARACTER_PIXELS = (10, 20)
PICTURES = [
    ("hunt", "--seed 1 --kind hunt --level hard"),
    ("wild eggs", str(ROOT / "tests/cases/eggs/wild-10x10-unique.txt")),
]
# From the bottom left corner through every cell of a 10x10 board.
EVERY_CELL = "k".join(["l" * 9, "h" * 9] * 5)


class Player:
    def __init__(self, flags, home, window=(80, 24), kind="characters"):
        self.terminal, inside = os.openpty()
        self.kind = kind
        self.received = 0
        self.tail = b""
        pixels = [count * size for count, size in zip(window, CHARACTER_PIXELS)]
        fcntl.ioctl(inside, termios.TIOCSWINSZ, struct.pack("HHHH", *window[::-1], *pixels))
        environment = {"EGGFLIP_HOME": str(home), "TERM": "xterm-256color", "LANG": "C.UTF-8", "PATH": os.defpath}
        start = time.perf_counter()
        command = ["setsid", "--ctty", EGGFLIP, "play", *flags.split()]
        self.process = subprocess.Popen(command, stdin=inside, stdout=inside, stderr=inside, env=environment)
        os.close(inside)
        self.first_frame = self.read_until(b"Moves:") - start
        self.settle()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)

    def read(self) -> bytes:
        """The next output, with its questions answered as this kind of terminal would."""
        output = os.read(self.terminal, 1 << 16)
        self.received += len(output)
        # A question may be split between two reads.
        joined = self.tail + output
        self.tail = joined[1 - len(ASK_ATTRIBUTES) :]
        for _ in range(joined.count(ASK_ATTRIBUTES)):
            attributes = b"\x1b[?62;4c" if self.kind in ("sixel", "iterm") else b"\x1b[?62c"
            os.write(self.terminal, (ANSWERS[self.kind] if b"a=q" in output else b"") + attributes)
        return output

    def read_until(self, wanted=b""):
        """Returns when the frame that has these bytes ended."""
        output = b""
        for mark in (wanted, FRAME_END):
            while mark not in output:
                output = output[-len(mark) :] + self.read()
            output = output[output.find(mark) :]
        return time.perf_counter()

    def settle(self, longest=2):
        end = time.perf_counter() + longest
        while time.perf_counter() < end and select.select([self.terminal], [], [], QUIET)[0]:
            self.read()

    def press(self, key, longest=2):
        start = time.perf_counter()
        os.write(self.terminal, key.encode())
        # A key that changes nothing on the screen gets no frame.
        is_answered = select.select([self.terminal], [], [], 2)[0]
        seconds = self.read_until() - start if is_answered else 0
        self.settle(longest)
        return seconds

    def end(self, how):
        """The time from a key or a signal to the end of the process."""
        start = time.perf_counter()
        os.write(self.terminal, how.encode()) if isinstance(how, str) else self.process.send_signal(how)
        while self.process.poll() is None:
            try:
                self.settle(longest=0.001)
            except OSError:
                pass
        return time.perf_counter() - start

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1000


def everyday(flags, window, folder):
    times = {"start": [], **{name: [] for name in KEYS}}
    for _ in range(STARTS):
        with Player(flags, folder / "fresh", window) as player:
            times["start"].append(player.first_frame)
    with Player(flags, tempfile.mkdtemp(dir=folder), window) as player:
        for _ in range(ROUNDS):
            for name, keys in KEYS.items():
                if name == "move":
                    # At an edge a move would change nothing, and get no frame.
                    for key in "gC3\r":
                        player.press(key)
                times[name] += map(player.press, keys)
            player.press("u")
        return times, player.peak_megabytes()


def in_pixels(flags: str, window: tuple[int, int], kind: str, folder: Path) -> str:
    """The start, then a move of the cursor to every cell, then a second of rest."""
    starts = []
    for _ in range(STARTS):
        with Player(flags, folder / "fresh", window, kind) as player:
            starts.append(player.first_frame)
    with Player(flags, tempfile.mkdtemp(dir=folder), window, kind) as player:
        first_bytes = player.received
        for key in "gA0\r":
            player.press(key)
        times, sizes = [], []
        for key in EVERY_CELL:
            before = player.received
            times.append(player.press(key))
            sizes.append(player.received - before)
        for key in "s" + "l" * 12:
            player.press(key)
        time.sleep(0.5)
        player.settle()
        is_still = not select.select([player.terminal], [], [], 1)[0]
        return (
            f"start {spread(starts, 1000)} ms, {first_bytes / 1000:.0f} KB  "
            f"move {spread(times, 1000)} ms, {spread(sizes, 0.001)} KB  "
            f"{player.peak_megabytes():.1f} MB  {'still' if is_still else 'RESTLESS'}"
        )


def spread(values: list[float], scale: float) -> str:
    return f"{statistics.median(values) * scale:.1f} ({max(values) * scale:.1f})"


def generated(flags):
    return subprocess.run([EGGFLIP, "generate", *flags.split()], capture_output=True, text=True, check=True).stdout


def puzzle_file(home, text):
    path = home / "puzzle.txt"
    path.write_text(text)
    return str(path)


def first_save(flags, home):
    """Makes one move, and returns the file that it is saved in."""
    with Player(flags, home) as player:
        player.press(" ")
        player.end("q")
    return next((home / "games").iterdir())


def nearly_solved(home):
    _, *rules = generated("--size 256x256 --seed 1").splitlines()
    return puzzle_file(home, "\n".join([rules[-1], *rules])), "sl"


def dense_eggs(home):
    dice = random.Random(1)
    names = [f"{'A' * (column // 26)}{chr(65 + column % 26)}{row}" for row in range(50) for column in range(50)]
    rules = [" ".join([name, *(other for other in dice.sample(names, 100) if other != name)]) for name in names]
    return puzzle_file(home, "\n".join([rules[0], *rules])), "ewl l l "


def dense_lights(home):
    return puzzle_file(home, f"{'10' * 128}\n" * 256) + " --rule row-column", " kiaue <"


def many_saves(home):
    save = first_save("--size 256x256 --seed 1", home)
    for number in range(2, 101):
        shutil.copy(save, str(save).replace("-1.json", f"-{number}.json"))
    return "--kind hunt --seed 1", "mjjll\rjjj"


def long_game(home):
    buttons = " ".join(f"({','.join(map(str, range(button + 1)))})" for button in range(256))
    flags = puzzle_file(home, f"[{'.' * 256}] {buttons} {{{','.join(['99999'] * 256)}}}") + " --part 2"
    save = first_save(flags, home)
    game = json.loads(save.read_text())
    game["moves"] = [{"press": [move % 256, 1]} for move in range(10_000)]
    save.write_text(json.dumps(game))
    return flags, "uuuuu"


def held_lock(home):
    held_lock.file = open(home / "lock", "w")
    fcntl.flock(held_lock.file, fcntl.LOCK_EX)
    return "--kind hunt --seed 1", " k k "


def flags_and_keys(flags, keys):
    return lambda _: (flags, keys)


STRAINS = [
    ("Stepping on easy 256x256 eggs, one touch from solved", nearly_solved),
    ("Sweeping easy 256x256 eggs, and undoing that", flags_and_keys("--size 256x256 --seed 1", "auU")),
    ("Editing 50x50 eggs with 100 links each", dense_eggs),
    ("A new hard 256x256 board", flags_and_keys("--size 256x256 --level hard --seed 1", "n")),
    ("Listing 100 saves of 256x256 eggs", many_saves),
    ("Undo after 10,000 moves on 256 buttons", long_game),
    ("500 rewirings of 256x256 lights", flags_and_keys("--kind lights --size 256x256 --seed 1", "ewll" + " " * 500)),
    ("Playing and editing 256x256 row-column lights", dense_lights),
    ("Levers on wild 10x10 eggs", flags_and_keys("--level wild --seed 2", "\tbBvcC\r\r ")),
    ("Levers on 100x100 lights", flags_and_keys("--kind lights --level wild --size 100x100 --seed 1", "vcC")),
    ("Moves while another program holds the lock", held_lock),
]


def strain(prepare, folder):
    """The slowest key, the peak memory, and the time to quit straight afterwards, by key and by signal."""
    endings = []
    for how in ["q", signal.SIGTERM]:
        home = Path(tempfile.mkdtemp(dir=folder))
        flags, keys = prepare(home)
        with Player(flags, home) as player:
            slowest = max(player.press(key, longest=0.3) for key in keys)
            megabytes = player.peak_megabytes()
            endings.append(player.end(how))
    return slowest, megabytes, max(endings)


def main():
    subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        print("median (slowest) in ms")
        for name, flags, window in GAMES:
            times, megabytes = everyday(flags, window, Path(folder))
            cells = [f"{key} {statistics.median(all) * 1000:.1f} ({max(all) * 1000:.0f})" for key, all in times.items()]
            print(f"{name:<18} {window[0]}x{window[1]}  {'  '.join(cells)}  {megabytes:.1f} MB", flush=True)
        print("\nin pixels: median (greatest)")
        for (name, flags), window, kind in product(PICTURES, [(80, 24), (160, 50)], ["kitty", "sixel", "iterm"]):
            figures = in_pixels(flags, window, kind, Path(folder))
            print(f"{name:<10} {window[0]:>3}x{window[1]} {kind:<6} {figures}", flush=True)
        print("\nslowest key, peak memory, quitting")
        for name, prepare in STRAINS:
            slowest, megabytes, ending = strain(prepare, Path(folder))
            print(f"{name:<54} {slowest * 1000:4.0f} ms {megabytes:5.0f} MB {ending * 1000:5.0f} ms", flush=True)


if __name__ == "__main__":
    main()
