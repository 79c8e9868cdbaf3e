"""Tiled must draw each room of a painted level as it draws the room's template, and the level as our PNG.

Usage: painted.py BYOW
"""

import json
import logging
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

# pytmx logs an error for want of pygame, which it needs only to draw.
logging.disable(logging.ERROR)

import pytiled_parser
import pytmx

BYOW = sys.argv[1]
TILE = 16
# What byow adds, and what is only an outline.
HIDDEN = [word for name in ("actors", "markers", "sockets") for word in ("--hide-layer", name)]
Cell = tuple[int, int]


def run(*words: str | Path) -> bytes:
    return subprocess.run(words, check=True, stdout=subprocess.PIPE).stdout


def cells_of(picture: str, *edits: str) -> dict[Cell, bytes]:
    ppm = run("convert", picture, "-background", "black", "-flatten", *edits, "-depth", "8", "ppm:-")
    _, size, _, pixels = ppm.split(b"\n", 3)
    width, height = map(int, size.split())
    rows = [pixels[start : start + 3 * TILE] for start in range(0, len(pixels), 3 * TILE)]
    columns = width // TILE
    assert width % TILE == 0
    return {
        (x, y): b"".join(rows[y * TILE * columns + x : (y + 1) * TILE * columns : columns])
        for y in range(height // TILE)
        for x in range(columns)
    }


def drawn(tiled_map: Path, *edits: str) -> dict[Cell, bytes]:
    run("tmxrasterizer", "--no-smoothing", *HIDDEN, tiled_map, "drawn.png")
    return cells_of("drawn.png", *edits)


def is_alike(ours: bytes, theirs: bytes) -> bool:
    """Translucent tiles are blended with some rounding."""
    return ours == theirs or all(abs(a - b) <= 3 for a, b in zip(ours, theirs, strict=True))


def compare_rooms(level: dict[str, Any], exported: Path) -> int:
    """Gives how many cells were compared. Those round a door are repainted."""
    whole, compared = drawn(exported), 0
    opened = [tile for passage in level["passages"] for tile in passage["tiles"]]
    changed = {(x + across, y + down) for x, y in opened for across in (-1, 0, 1) for down in (-3, -2, -1, 0, 1)}
    for room in level["rooms"]:
        placement = room["placement"]
        edits = ["-flop"] * placement["mirror"] + ["-rotate", str(90 * placement["turn"])]
        for (x, y), pixels in drawn(Path(f"dungeon/rooms/{room['template']}.tmx"), *edits).items():
            cell = (placement["origin"][0] + x, placement["origin"][1] + y)
            if cell not in changed:
                assert is_alike(whole[cell], pixels), f"{exported}: {room['template']} differs at {cell}, placed {placement}"
                compared += 1
    return compared


def check(plan: Path, seed: int) -> None:
    for extension in ("json", "tmx", "tmj"):
        run(BYOW, "generate", str(seed), "--plan", plan, "-o", f"painted/level.{extension}")
    level = json.loads(Path("painted/level.json").read_text())
    for exported in (Path("painted/level.tmx"), Path("painted/level.tmj")):
        assert [it.name for it in pytiled_parser.parse_map(exported).layers][:2] == ["floor", "rugs"]
        assert b"winnable" in run(BYOW, "check", exported)
    assert pytmx.TiledMap("painted/level.tmx").get_layer_by_name("walls")
    run("tiled", "--export-map", "tmx", Path("painted/level.tmj").resolve(), Path("painted/saved.tmx").resolve())
    assert drawn(Path("painted/saved.tmx")) == drawn(Path("painted/level.tmx"))
    compared = compare_rooms(level, Path("painted/level.tmx"))
    assert compared > 1000
    print(f"tiled: {plan}: {compared} cells of {len(level['rooms'])} rooms are as their templates")


if __name__ == "__main__":
    run(BYOW, "new", "dungeon")
    Path("painted").mkdir()
    plan = Path("dungeon/dungeon.toml")
    # Tiled draws a pin on a point, the same way up however the room lies.
    for room in Path("dungeon/rooms").glob("*.tmx"):
        room.write_text(re.sub(r">(\s*<point/>)", r' visible="0">\1', room.read_text()))
    check(plan, 7)
    run(BYOW, "generate", "7", "--plan", plan, "-o", "painted/level.png")
    run("tmxrasterizer", "--no-smoothing", "--hide-layer", "sockets", "painted/level.tmx", "drawn.png")
    background = "-background", pytmx.TiledMap("painted/level.tmx").background_color, "-flatten"
    run("convert", "drawn.png", *background, "drawn.png")
    ours, theirs = cells_of("painted/level.png"), cells_of("drawn.png")
    unlike = [cell for cell in ours if not is_alike(ours[cell], theirs[cell])]
    assert not unlike, f"our PNG is not as Tiled draws the level at {unlike}"

    turned = Path("dungeon/turned.toml")
    turned.write_text("turn = true\n" + plan.read_text())
    check(turned, 3)
