"""Draws three tilesets as a maker would have them: edges.tsx, corners.tsx and mixed.tsx, with their images."""

from pathlib import Path

from PIL import Image, ImageDraw

# A multiple of 16, since programs round differently when they stretch our sprites by a fraction.
SIDE, GAP, COLUMNS = 48, 2, 8
# Clockwise from above, in thirds of a tile.
THIRDS = [(1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0)]


def is_blob(bits: int) -> bool:
    return all(not bits >> corner & 1 or bits >> (corner - 1) & bits >> (corner + 1) % 8 & 1 for corner in (1, 3, 5, 7))


def write(name: str, kind: str, shapes: list[int]) -> None:
    pitch = SIDE + GAP
    image = Image.new("RGBA", (GAP + COLUMNS * pitch, GAP + (len(shapes) // COLUMNS + 1) * pitch))
    pen = ImageDraw.Draw(image)

    def fill(tile: int, x: int, y: int, side: int, colour: str) -> None:
        x, y = x + GAP + tile % COLUMNS * pitch, y + GAP + tile // COLUMNS * pitch
        pen.rectangle((x, y, x + side - 1, y + side - 1), colour)

    for tile, bits in enumerate(shapes):
        for x, y in [place for bit, place in enumerate(THIRDS) if bits >> bit & 1] + [(1, 1)] * (kind != "corner"):
            reach = SIDE // (4 if kind == "corner" else 3)
            fill(tile, x * reach, y * reach, SIDE - 2 * reach, "saddlebrown")
    for tile, colour in enumerate(["wheat", "burlywood"], len(shapes)):
        fill(tile, 0, 0, SIDE, colour)
    image.save(f"{name}.png")
    marks = "".join(f'<wangtile tileid="{tile}" wangid="{",".join(f"{bits:08b}"[::-1])}"/>' for tile, bits in enumerate(shapes) if bits)
    Path(f"{name}.tsx").write_text(
        f"""<tileset version="1.8" name="{name}" tilewidth="{SIDE}" tileheight="{SIDE}" margin="{GAP}" spacing="{GAP}">
        <image source="{name}.png" width="{image.width}" height="{image.height}"/><tile id="0" type="wall"/>
        <tile id="1"><objectgroup><object id="1" width="{SIDE}" height="{SIDE // 2}"/></objectgroup></tile>
        <tile id="{len(shapes)}" type="floor"/><tile id="{len(shapes) + 1}" type="floor" probability="0.1"/>
        <wangsets><wangset name="rock" type="{kind}" tile="-1"><wangcolor name="Walls" color="#ff0000" tile="-1" probability="1"/>
        {marks}</wangset></wangsets></tileset>"""
    )


if __name__ == "__main__":
    write("edges", "edge", [bits for bits in range(256) if not bits & 0xAA])
    write("corners", "corner", [bits for bits in range(256) if not bits & 0x55])
    write("mixed", "mixed", [bits for bits in range(256) if is_blob(bits)])
