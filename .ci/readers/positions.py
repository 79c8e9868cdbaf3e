"""Tiled draws random maps of walls, and byow must find a wall in just the cells whose middles it paints.

Usage: positions.py BYOW [MAPS], in a scratch folder.
"""

import json
import math
import random
import subprocess
import sys
from pathlib import Path

from PIL import Image

COLUMNS, ROWS = 24, 18
ALIGNMENTS = ["unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"]
# A cell whose middle is this near an edge, or an outline that Tiled draws, may go either way.
BLUR = 4


def attributes(**values: object) -> str:
    return " ".join(f'{name}="{value}"' for name, value in values.items())


def tilesets(dice: random.Random, tile: tuple[int, int]) -> str:
    """One of the map's own tile size, and two for objects: a sheet in a file of its own, and a collection."""
    sizes = {"ground": tile, "sheet": (dice.randint(40, 70), dice.randint(40, 70)), "lone": (dice.randint(40, 90), 44)}
    for name, size in sizes.items():
        Image.new("RGB", size, "red").save(f"{name}.png")

    def heading(name: str) -> str:
        return attributes(name=name, tilewidth=sizes[name][0], tileheight=sizes[name][1])

    def hanging() -> str:
        offset = attributes(x=dice.choice([0, 17, -30]), y=dice.choice([0, -21, 9]))
        return f'objectalignment="{dice.choice(ALIGNMENTS)}"><tileoffset {offset}/>'

    def image(name: str) -> str:
        return f"<image {attributes(source=f'{name}.png', width=sizes[name][0], height=sizes[name][1])}/>"

    Path("sheet.tsx").write_text(f"<tileset {heading('sheet')} {hanging()}{image('sheet')}</tileset>")
    Path("block.tx").write_text(
        '<template><tileset firstgid="1" source="sheet.tsx"/><object gid="1" width="80" height="50" rotation="30"/></template>'
    )
    return (
        f'<tileset firstgid="1" {heading("ground")}>{image("ground")}</tileset><tileset firstgid="2" source="sheet.tsx"/>'
        f'<tileset firstgid="3" name="lone" tilewidth="90" tileheight="90" {hanging()}<tile id="4">{image("lone")}</tile></tileset>'
    )


def thing(dice: random.Random, number: int, tile: tuple[int, int]) -> str:
    place = attributes(id=number, x=round(dice.uniform(3, COLUMNS - 3) * tile[0], 2), y=round(dice.uniform(3, ROWS - 3) * tile[1], 2))
    turn = attributes(rotation=dice.choice([0, 0, 90, -90, 180, round(dice.uniform(-180, 180), 1)]))
    size = attributes(width=dice.randint(40, 150), height=dice.randint(40, 150))
    gid = attributes(gid=dice.choice([2, 7]) | dice.choice([0, 1 << 31, 1 << 30, 3 << 30]))
    reaches = [dice.randint(50, 110) for _ in range(6)]
    corners = " ".join(f"{40 + far * math.cos(step):.1f},{far * math.sin(step) - 25:.1f}" for step, far in enumerate(reaches))
    return dice.choice(
        [
            f"<object {place} {turn} {size}/>",
            f"<object {place} {turn} {size}><ellipse/></object>",
            f'<object {place} {turn}><polygon points="{corners}"/></object>',
            f"<object {place} {turn} {gid} {size}/>",
            f"<object {place} {turn} {gid}/>",
            f'<object {place} template="block.tx"/>',
            f'<object {place} template="block.tx" {turn} {size}/>',
        ]
    )


def write_map(seed: int) -> tuple[tuple[int, int], tuple[int, int]]:
    """Gives the size of a tile, and how far the layers' offsets push the map from the picture's corner."""
    dice = random.Random(seed)
    tile = dice.choice([(32, 32), (24, 40), (36, 20)])
    outer, tiles, objects = ((dice.choice([0, 45, -27]), dice.choice([0, -38, 33])) for _ in range(3))
    ids = ",".join(str(int(dice.random() < 0.05)) for _ in range(COLUMNS * ROWS))

    def layer(offset: tuple[int, int]) -> str:
        return attributes(name="walls", offsetx=offset[0], offsety=offset[1])

    Path("map.tmx").write_text(
        f"""<map version="1.8" orientation="orthogonal" {attributes(width=COLUMNS, height=ROWS, tilewidth=tile[0], tileheight=tile[1])}>
        {tilesets(dice, tile)}<group {layer(outer)}>
        <layer {layer(tiles)} width="{COLUMNS}" height="{ROWS}"><data encoding="csv">{ids}</data></layer>
        <objectgroup {layer(objects)}>{"".join(thing(dice, number, tile) for number in range(1, 7))}</objectgroup>
        </group></map>"""
    )
    left, top = (max(0, -outer[axis] - tiles[axis], -outer[axis] - objects[axis]) for axis in (0, 1))
    return tile, (left, top)


def compare(byow: str, seed: int) -> int:
    """Gives the number of walls that were compared."""
    (width, height), (left, top) = write_map(seed)
    # tmxrasterizer 1.8 loads no template, so Tiled itself detaches them.
    subprocess.run(["tiled", "--detach-templates", "--export-map", "tmx", "map.tmx", "detached.tmx"], check=True)
    subprocess.run(["tmxrasterizer", "--no-smoothing", "detached.tmx", "drawn.png"], check=True)
    subprocess.run(["tiled", "--export-map", "json", "map.tmx", "map.tmj"], check=True)
    drawn, walls = Image.open("drawn.png").convert("RGBA"), 0
    for file in ("map.tmx", "map.tmj"):
        command = [byow, "generate", "--map", file, "--legend", "empty=floor,layer:walls=wall", "--format", "json"]
        rows = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["rows"]
        for row, column in ((row, column) for row in range(ROWS) for column in range(COLUMNS)):
            x, y = left + column * width + width // 2, top + row * height + height // 2
            middle = drawn.crop((x - BLUR, y - BLUR, x + BLUR, y + BLUR))
            is_plain, is_painted = middle.getcolors(maxcolors=1) is not None, middle.getbbox() is not None
            is_wall = rows[row][column] == "#"
            if is_plain and is_wall != is_painted:
                sys.exit(f"positions: map {seed}: byow and Tiled disagree on the cell {column}, {row} of {file}")
            walls += is_wall and is_plain
    return walls


if __name__ == "__main__":
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 40
    total = sum(compare(sys.argv[1], seed) for seed in range(count))
    assert total > 20 * count
    print(f"positions: {count} maps, {total} walls: ok")
