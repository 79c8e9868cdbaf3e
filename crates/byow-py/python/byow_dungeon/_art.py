"""A level's layers, ready to draw."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._things import Json, Point


class Frame(NamedTuple):
    """One step of an animation."""

    image: str
    area: tuple[int, int, int, int]
    milliseconds: int


@dataclass(slots=True)
class Sprite:
    """A piece of an image, and where it goes. Lengths are in pixels.

    Cut `area` out, flip it left to right if it is `flipped`, stretch it to `size`, turn it
    by `angle` degrees clockwise, and put its middle at `center`.
    """

    image: str
    """Its name in `Art.images`."""
    area: tuple[int, int, int, int]
    """Left, top, width and height."""
    flipped: bool
    size: tuple[float, float]
    angle: float
    center: tuple[float, float]
    cell: Point
    """The tile that it is of, or the `at` of its piece or its marker, or else its middle's."""
    kind: str
    """Its type in Tiled, such as `wall`, `lock` or `chest`."""
    name: str
    properties: Json
    frames: list[Frame]
    """Empty unless it is animated."""
    color_key: tuple[int, int, int] | None
    """The colour of its image that is not drawn."""


def _sprite(entry: Json) -> Sprite:
    (x, y), color_key = entry["center"], entry["color_key"]
    return Sprite(
        entry["image"],
        tuple(entry["area"]),
        entry["flipped"],
        tuple(entry["size"]),
        entry["angle"],
        (x, y),
        Point(*entry.get("cell", (0, 0))),
        entry["kind"],
        entry.get("name", ""),
        entry["properties"],
        [Frame(image, tuple(area), time) for image, area, time in entry["frames"]],
        color_key and tuple(color_key),
    )


@dataclass(eq=False)
class Layer:
    """A layer of tiles or of objects. One in a group is named as `group/layer`."""

    name: str
    visible: bool
    opacity: float
    tint: tuple[float, float, float]
    """What its red, green and blue are multiplied by."""
    offset: tuple[float, float] = field(repr=False)
    """In pixels. Its sprites have it already."""
    properties: Json = field(repr=False)
    ids: NDArray[np.uint32] | None = field(repr=False)
    """By [y, x], keys of `Art.tiles`, or 0 for no tile. None in a layer of objects."""
    _objects: list[Sprite] = field(repr=False)
    _tiles: dict[int, Sprite] = field(repr=False)
    _tile_size: tuple[int, int] = field(repr=False)

    def sprites(self) -> Iterator[Sprite]:
        """Its tiles or its objects, in the order to draw them."""
        yield from self._objects
        if self.ids is None:
            return
        for y, x in np.argwhere(self.ids).tolist():
            if tile := self._tiles.get(int(self.ids[y, x])):
                left = x * self._tile_size[0] + self.offset[0]
                top = y * self._tile_size[1] + self.offset[1]
                center = (left + tile.center[0], top + tile.center[1])
                yield replace(tile, center=center, cell=Point(x, y))


@dataclass(eq=False)
class Art:
    """What draws a level: in its rooms' own art if they are painted, or else in byow's tiles."""

    tile_size: tuple[int, int]
    background: tuple[int, int, int]
    layers: list[Layer] = field(repr=False)
    """From the bottom up. byow's own things are in `actors`, and spawned ones in `markers`."""
    tiles: dict[int, Sprite] = field(repr=False)
    """Each id that a layer has, as a sprite in the top left cell."""
    images: dict[str, bytes] = field(repr=False)
    """Each image's file, by its path from the plan's folder."""

    def layer(self, name: str) -> Layer:
        """The lowest layer of this name."""
        for layer in self.layers:
            if layer.name == name:
                return layer
        raise KeyError(f"no layer is named {name!r}; there are {[it.name for it in self.layers]}")


def art_of(level: _native.Level) -> Art:
    (text, all_ids, images), (width, height) = level.drawing(), level.size
    drawing = json.loads(text)
    tile_size = tuple(drawing["tile_size"])
    tiles = {gid: _sprite(entry) for gid, entry in drawing["tiles"]}
    layers = [
        Layer(
            entry["name"],
            entry["visible"],
            entry["opacity"],
            tuple(entry["tint"]),
            tuple(entry["offset"]),
            entry["properties"],
            np.frombuffer(ids, np.uint32).reshape(height, width) if ids else None,
            [_sprite(it) for it in entry["sprites"]],
            tiles,
            tile_size,
        )
        for entry, ids in zip(drawing["layers"], all_ids, strict=True)
    ]
    red, green, blue, _ = drawing["background"] or (0, 0, 0, 0)
    return Art(tile_size, (red, green, blue), layers, tiles, dict(images))
