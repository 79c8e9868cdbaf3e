"""pytiled-parser and pytmx must find in an export the walls, pieces, markers and rooms of its JSON.

Usage: engines.py MAP.json MAP.tmx MAP.tmj
"""

import json
import logging
import sys
from pathlib import Path

# pytmx logs an error for want of pygame, which it needs only to draw.
logging.disable(logging.ERROR)

import pytiled_parser
import pytmx

Cell = tuple[int, int]
# The cells that collide, each marker's kind and cell, the number of actors, and the rooms' names.
Contents = tuple[set[Cell], list[tuple[str, Cell]], int, list[str]]


def expected(path: Path) -> Contents:
    ours = json.loads(path.read_text())
    walls = {(x, y) for y, row in enumerate(ours["rows"]) for x, glyph in enumerate(row) if glyph == "#"}
    markers = [(marker["kind"], tuple(marker["at"])) for marker in ours.get("markers", [])]
    return walls, markers, len(ours["pieces"]), [room.get("name", "") for room in ours["rooms"]]


def is_piece(kind: str) -> bool:
    return kind not in ("door", "lock", "pit", "secret-way") and not kind.startswith("one-way")


def by_pytmx(path: Path) -> Contents:
    tiled = pytmx.TiledMap(str(path))
    layers = [layer for layer in tiled.layers if isinstance(layer, pytmx.TiledTileLayer) and "scenery" not in layer.properties]
    solid = {gid for gid, properties in tiled.tile_properties.items() if properties.get("collides") and properties["colliders"]}
    groups = {group.name: list(group) for group in tiled.objectgroups}
    return (
        {(x, y) for layer in layers for x, y, gid in layer.iter_data() if gid in solid},
        [(it.type, (it.x // tiled.tilewidth, it.y // tiled.tileheight)) for it in groups.get("markers", [])],
        sum(is_piece(it.type) for it in groups["actors"]),
        [it.name or "" for it in groups["rooms"] if it.type == "room"],
    )


def by_pytiled_parser(path: Path) -> Contents:
    tiled = pytiled_parser.parse_map(path)
    layers = [it for it in tiled.layers if isinstance(it, pytiled_parser.TileLayer) and "scenery" not in (it.properties or {})]
    tiles = [(first + tile.id, tile) for first, tileset in tiled.tilesets.items() for tile in (tileset.tiles or {}).values()]
    solid = {gid for gid, tile in tiles if (tile.properties or {}).get("collides") and tile.objects}
    groups = {it.name: it.tiled_objects for it in tiled.layers if isinstance(it, pytiled_parser.ObjectLayer)}
    width, height = tiled.tile_size
    return (
        {(x, y) for layer in layers for y, row in enumerate(layer.data or []) for x, gid in enumerate(row) if gid in solid},
        [(it.class_, (int(it.coordinates.x // width), int(it.coordinates.y // height) - 1)) for it in groups.get("markers", [])],
        sum(is_piece(it.class_) for it in groups["actors"]),
        [it.name for it in groups["rooms"] if it.class_ == "room"],
    )


if __name__ == "__main__":
    ours, tmx, tmj = map(Path, sys.argv[1:])
    for read, file in ((by_pytmx, tmx), (by_pytiled_parser, tmx), (by_pytiled_parser, tmj)):
        for found, wanted in zip(read(file), expected(ours), strict=True):
            assert found == wanted, f"{read.__name__}, {file}: {found} is not {wanted}"
