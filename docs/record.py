#!/usr/bin/env python3
"""Plays the real game in real terminals, on a virtual display, and saves the pictures in assets/.

It needs Debian's xvfb, xauth, kitty, libgl1-mesa-dri, xterm, xdotool, imagemagick, ffmpeg and fonts-dejavu-core.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EGGFLIP = ROOT / "target/release/eggflip"
ASSETS = ROOT / "assets"
KITTY = ["kitty", "--config", "NONE"] + [
    f"--override={setting}"
    for setting in [
        "font_family=DejaVu Sans Mono",
        "font_size=12",
        "background=#1c1c1c",
        "remember_window_size=no",
        "initial_window_width=80c",
        "initial_window_height=24c",
    ]
]
XTERM = ["xterm", "-fa", "DejaVu Sans Mono", "-fs", "12", "-bg", "#1c1c1c", "-geometry", "80x24", "-e"]
HUNT = "--kind hunt --level easy --seed 3"
WILD = "puzzles/samples/eggs-hundred.txt"
# As a player's who has been told of larger windows.
SETTINGS = '{"version": 3, "has_had_size_tip": true}'


def output(*command: str | Path, given: str | None = None) -> str:
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True, timeout=120).stdout


@contextmanager
def window(terminal: list[str], arguments: str) -> Iterator[str]:
    """Runs the game in a terminal, and gives the id of its window."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.json").write_text(SETTINGS)
        environment = os.environ | {"EGGFLIP_HOME": home, "LANG": "C.UTF-8", "LIBGL_ALWAYS_SOFTWARE": "1"}
        command = [*terminal, EGGFLIP, "play", *arguments.split()]
        with subprocess.Popen(command, cwd=ROOT, env=environment, stderr=subprocess.DEVNULL) as process:
            try:
                found = output("xdotool", "search", "--sync", "--onlyvisible", "--pid", str(process.pid)).split()[-1]
                output("xdotool", "windowfocus", "--sync", found)
                time.sleep(2)
                yield found
            finally:
                process.terminate()


def press(keys: list[str], seconds: float) -> None:
    for key in keys:
        output("xdotool", "key", key)
        time.sleep(seconds)


def way(start: str, end: str) -> list[str]:
    """The keys from one cell to another."""
    across, up = (ord(end[place]) - ord(start[place]) for place in (0, 1))
    return ["Right" if across > 0 else "Left"] * abs(across) + ["Up" if up > 0 else "Down"] * abs(up)


@contextmanager
def filming(shown: str, name: str) -> Iterator[None]:
    """Saves what happens meanwhile in a window as a GIF."""
    with tempfile.TemporaryDirectory() as folder:
        film = Path(folder, "film.mkv")
        grab = ["-f", "x11grab", "-draw_mouse", "0", "-framerate", "20", "-window_id", shown, "-i", os.environ["DISPLAY"]]
        with subprocess.Popen(["ffmpeg", "-v", "error", *grab, "-c:v", "ffv1", film], stdin=subprocess.PIPE) as camera:
            time.sleep(2)
            yield
            time.sleep(3.5)
            camera.communicate(b"q")
        palette = "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"
        output("ffmpeg", "-v", "error", "-y", "-i", film, "-vf", palette, ASSETS / name)


def record_hundred() -> None:
    with window(KITTY, WILD) as shown:
        press(["Up"] * 4 + ["Right"] * 3 + ["i"], 0.2)
        with filming(shown, "hundred.gif"):
            press(["space", "i"] * 3, 1.1)
            press(["s", "Right", "Right", "Tab"], 1.3)
            time.sleep(1.5)
            press(["c"], 0)


def record_hunt(terminal: list[str], name: str) -> None:
    touches = output(EGGFLIP, "solve", given=output(EGGFLIP, "generate", *HUNT.split())).split()
    with window(terminal, HUNT) as shown:
        press(["H", "J"], 0.3)
        with filming(shown, name):
            cursor = "A0"
            while touches:
                nearest = min(touches, key=lambda touch: len(way(cursor, touch)))
                press(way(cursor, nearest), 0.2)
                time.sleep(0.5)
                press(["space"], 0.8)
                touches.remove(nearest)
                cursor = nearest


def still(arguments: str, keys: str, path: Path) -> Path:
    with window(KITTY, arguments) as shown:
        press(keys.split(), 0.2)
        time.sleep(1)
        output("import", "-window", shown, "-strip", path)
    return path


def record_sheet(scenes: list[tuple[str, str]], name: str) -> None:
    """Puts stills side by side in pairs. A scene is the arguments of `play`, and the keys."""
    with tempfile.TemporaryDirectory() as folder:
        stills = [still(*scene, Path(folder, f"{place}.png")) for place, scene in enumerate(scenes)]
        sheet = ["-tile", "2x", "-geometry", "+4+4", "-background", "#444444", "-depth", "8", "-strip"]
        output("montage", *stills, *sheet, ASSETS / name)


# Wins the first four stages of the journey, going on to the next with "]".
FIRST_STAGES = " bracketright ".join(
    " ".join(f"g {column} {row} Return space" for column, row in touches.split())
    for touches in ["C1", "C0 C2", "C2 E2", "E6 E4 A4 D0"]
)


def record_stills() -> None:
    still("--kind knots --level medium --seed 1", "i i", ASSETS / "knots.png")
    scenes = [
        (WILD, "s" + " Right" * 12),
        ("--kind knots --level medium --seed 1", "Up"),
        ("--kind lights --level hard --seed 1 --theme light", "i i"),
        ("puzzles/samples/grid-hexagon.txt", "Up Up Right Right"),
    ]
    record_sheet(scenes, "modes.png")
    record_sheet([(HUNT, "m"), (HUNT, f"m Return Return {FIRST_STAGES} f")], "journey.png")
    record_sheet([(WILD, "Tab b " * 8 + "Tab" + " Shift_L" * 10), (WILD, "v c c c c Return")], "levers.png")


def main() -> None:
    if "--on-display" not in sys.argv:
        subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=ROOT, check=True)
        subprocess.run(["xvfb-run", "-a", "-s", "-screen 0 1600x1200x24", __file__, "--on-display"], check=True)
        return
    record_hundred()
    record_hunt(KITTY, "pixels.gif")
    record_hunt(XTERM, "characters.gif")
    record_stills()


if __name__ == "__main__":
    main()
