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
import time
import unicodedata
from contextlib import contextmanager
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
EGGFLIP = ROOT / "target/release/eggflip"
# The size of a character, in pixels.
ACROSS, DOWN = 8, 16
# The arms of each heavy line character, as bits: up, right, down, left.
ARMS = {character: arms for arms, character in enumerate("╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", 1)}
FONTS = {False: ImageFont.truetype("DejaVuSansMono.ttf", 13), True: ImageFont.truetype("DejaVuSansMono-Bold.ttf", 13)}


class Game:
    def __init__(self, terminal, columns, rows):
        self.terminal = terminal
        self.screen = pyte.Screen(columns, rows)
        self.parser = pyte.ByteStream(self.screen)
        self.frames = []

    def play(self, keys, seconds):
        """Types `keys`, keeps each frame of what follows, and holds the last for so many seconds."""
        os.write(self.terminal, keys.encode())
        outputs = []
        while select.select([self.terminal], [], [], 0.3)[0]:
            outputs.append((time.monotonic(), os.read(self.terminal, 1 << 16)))
        ends = [start for start, _ in outputs[1:]] + [outputs[-1][0] + seconds]
        for (start, output), end in zip(outputs, ends):
            self.parser.feed(output)
            if end - start > 0.01 or end == ends[-1]:
                self.frames.append((picture(self.screen), end - start))

    def walk_to(self, name):
        while (cursor := re.search(r"Cursor: (\w+)", "\n".join(self.screen.display))[1]) != name:
            across, up = (ord(name[place]) - ord(cursor[place]) for place in (0, 1))
            self.play("l" if across > 0 else "h" if across < 0 else "k" if up > 0 else "j", 0.25)


@contextmanager
def game(arguments, columns, rows):
    outside, inside = os.openpty()
    termios.tcsetwinsize(inside, (rows, columns))
    with tempfile.TemporaryDirectory() as home:
        command = ["setsid", "--ctty", EGGFLIP, "play", *arguments.split()]
        streams = {"stdin": inside, "stdout": inside, "stderr": inside}
        environment = {"EGGFLIP_HOME": home, "PATH": os.defpath, "LANG": "C.UTF-8", "COLORTERM": "truecolor"}
        with subprocess.Popen(command, cwd=ROOT, env=environment, **streams) as process:
            try:
                yield Game(outside, columns, rows)
            finally:
                process.kill()


def filled_parts(character):
    """The rectangles that a block or line character fills, as fractions of its cell. Fonts leave seams between blocks."""
    if character in ARMS:
        strokes = [(3 / 8, 0, 6 / 8, 10 / 16), (3 / 8, 7 / 16, 1, 10 / 16), (3 / 8, 7 / 16, 6 / 8, 1), (0, 7 / 16, 6 / 8, 10 / 16)]
        return [stroke for arm, stroke in enumerate(strokes) if ARMS[character] >> arm & 1]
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
            if cell.reverse:
                ink, paper = paper, ink
            parts = filled_parts(cell.data)
            for colour, (left, top, right, bottom) in [(paper, (0, 0, 1, 1))] + [(ink, part) for part in parts]:
                pen.rectangle((x + left * ACROSS, y + top * DOWN, x + right * ACROSS - 1, y + bottom * DOWN - 1), colour)
            if not parts:
                pen.text((x, y), cell.data, ink, FONTS[cell.bold])
    return image


def record_hunt():
    recipe = "--kind hunt --size 7x7 --level medium --seed 4"
    puzzle = subprocess.run([EGGFLIP, "generate", *recipe.split()], capture_output=True, check=True).stdout
    touches = subprocess.run([EGGFLIP, "solve"], input=puzzle, capture_output=True, check=True).stdout.decode().split()
    with game(recipe, 100, 32) as hunt:
        hunt.play("", 2.5)
        for name in touches:
            hunt.walk_to(name)
            hunt.play(" ", 3.5 if name == touches[-1] else 0.7)
    images, seconds = zip(*hunt.frames)
    durations = [max(20, round(1000 * length)) for length in seconds]
    images[0].save(ROOT / "assets/hunt.gif", save_all=True, append_images=images[1:], duration=durations, loop=0)


def still(arguments, keys):
    with game(arguments, 80, 24) as played:
        played.play("", 0)
        played.play(keys, 0)
    return played.frames[-1][0]


def record_others():
    still("--kind knots --level medium --seed 1", "ii").save(ROOT / "assets/knots.png", optimize=True)
    stills = [
        still("--kind knots --level medium --seed 1", "k"),
        still("puzzles/samples/poj.txt", "i"),
        still("puzzles/samples/grid-hexagon.txt", "kkl"),
        still("--kind factory --level medium --part 2 --seed 3", "ii"),
    ]
    width, height = stills[0].width + ACROSS, stills[0].height + ACROSS
    sheet = Image.new("RGB", (2 * width - ACROSS, 2 * height - ACROSS), "#444444")
    for place, image in enumerate(stills):
        sheet.paste(image, (place % 2 * width, place // 2 * height))
    sheet.save(ROOT / "assets/modes.png", optimize=True)


if __name__ == "__main__":
    subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=ROOT, check=True)
    record_hunt()
    record_others()
