#!/usr/bin/env python3
"""Plays the real game in a pseudo-terminal and saves the README's pictures in assets/.

It needs Linux, `pip install pyte pillow`, and the font DejaVu Sans Mono.
"""

import os
import re
import select
import subprocess
import tempfile
import termios
import unicodedata
from contextlib import contextmanager
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
# The size of a character, in pixels.
ACROSS, DOWN = 8, 16
FONTS = {False: ImageFont.truetype("DejaVuSansMono.ttf", 13), True: ImageFont.truetype("DejaVuSansMono-Bold.ttf", 13)}


class Game:
    def __init__(self, terminal, columns, rows):
        self.terminal = terminal
        self.screen = pyte.Screen(columns, rows)
        self.parser = pyte.ByteStream(self.screen)
        self.frames = []

    def play(self, keys, seconds):
        """Types `keys`, and keeps what the screen then shows for so many seconds."""
        os.write(self.terminal, keys.encode())
        while select.select([self.terminal], [], [], 0.2)[0]:
            self.parser.feed(os.read(self.terminal, 1 << 16))
        self.frames.append((picture(self.screen), seconds))

    def shows(self, words):
        return any(words in line for line in self.screen.display)

    def follow_hint(self, seconds):
        self.play("i", seconds)
        if not self.shows("Hint:"):
            self.play("i", 2 * seconds)
        self.play("x" if self.shows("Hint: leave") else " ", seconds / 2)


@contextmanager
def game(arguments, columns, rows):
    outside, inside = os.openpty()
    termios.tcsetwinsize(inside, (rows, columns))
    with tempfile.TemporaryDirectory() as home:
        command = ["setsid", "--ctty", ROOT / "target/release/eggflip", "play", *arguments.split()]
        streams = {"stdin": inside, "stdout": inside, "stderr": inside}
        with subprocess.Popen(command, cwd=ROOT, env={"EGGFLIP_HOME": home, "PATH": os.defpath}, **streams) as process:
            try:
                yield Game(outside, columns, rows)
            finally:
                process.kill()


def filled_parts(character):
    """The rectangles that a block character fills, as fractions of its cell. Fonts leave seams between blocks."""
    if not "▀" <= character <= "▟" or "SHADE" in unicodedata.name(character):
        return []
    name = unicodedata.name(character)
    if "▁" <= character <= "█":
        return [(0, 1 - (ord(character) - ord("▀")) / 8, 1, 1)]
    spans = {"UPPER": (0, 0.5), "LEFT": (0, 0.5), "LOWER": (0.5, 1), "RIGHT": (0.5, 1), "": (0, 1)}
    parts = re.findall(r"(?=UPPER|LOWER|LEFT|RIGHT)(UPPER|LOWER|) ?(LEFT|RIGHT|)", name)
    return [(spans[side][0], spans[level][0], spans[side][1], spans[level][1]) for level, side in parts]


def picture(screen):
    image = Image.new("RGB", (screen.columns * ACROSS, screen.lines * DOWN))
    pen = ImageDraw.Draw(image)
    for row, line in screen.buffer.items():
        for column in range(screen.columns):
            cell, x, y = line[column], column * ACROSS, row * DOWN
            ink, paper = ("#" + colour.replace("default", "1c1c1c") for colour in (cell.fg, cell.bg))
            parts = filled_parts(cell.data)
            for colour, (left, top, right, bottom) in [(paper, (0, 0, 1, 1))] + [(ink, part) for part in parts]:
                pen.rectangle((x + left * ACROSS, y + top * DOWN, x + right * ACROSS - 1, y + bottom * DOWN - 1), colour)
            if not parts:
                pen.text((x, y), cell.data, ink, FONTS[cell.bold])
    return image


def record_eggs():
    with game("--level medium --size 6x5 --seed 11", 110, 34) as eggs:
        eggs.play("", 1.5)
        for key in "lkl":
            eggs.play(key, 0.6)
        for _ in range(3):
            eggs.follow_hint(1.4)
        eggs.play("s", 1.5)
        while not eggs.shows("Red: 0"):
            eggs.play(" ", 0.6)
        eggs.play("\r", 3)
    images, seconds = zip(*eggs.frames)
    durations = [round(1000 * length) for length in seconds]
    images[0].save(ROOT / "assets/eggs.gif", save_all=True, append_images=images[1:], duration=durations, loop=0)


def record_others():
    sheet = Image.new("RGB", (2 * 80 * ACROSS + DOWN, 24 * DOWN), "#444444")
    with game("puzzles/samples/poj.txt", 80, 24) as lights:
        lights.play("llkk", 0)
    with game("puzzles/samples/factory.txt --puzzle 3 --part 2", 80, 24) as machine:
        machine.play("6 j20 j", 0)
    sheet.paste(lights.frames[0][0], (0, 0))
    sheet.paste(machine.frames[0][0], (80 * ACROSS + DOWN, 0))
    sheet.save(ROOT / "assets/lights-and-machine.png", optimize=True)


if __name__ == "__main__":
    subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=ROOT, check=True)
    record_eggs()
    record_others()
