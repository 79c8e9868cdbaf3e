"""Keyword arguments, and their text as the command takes it. The engine checks the values."""

import operator
import os
from collections.abc import Collection, Mapping
from typing import Literal, SupportsIndex, TypeAlias, TypedDict

from ._errors import Error

Seed: TypeAlias = SupportsIndex | str
StrPath: TypeAlias = str | os.PathLike[str]
Size: TypeAlias = tuple[int, int] | str
Range: TypeAlias = tuple[int, int] | int | str
Difficulty: TypeAlias = Literal["easy", "normal", "hard"]
Format: TypeAlias = Literal["text", "grid", "json", "png", "svg", "tmx", "tmj", "tscn", "uvtt"]


class GenerateOptions(TypedDict, total=False):
    chase: bool
    puzzle: bool
    size: Size | None
    generator: Literal["rooms", "split", "caves", "quest"]
    loops: int
    rooms: Range
    locks: int
    room_width: Range
    room_height: Range
    gap: int
    attempts: int
    margin: int
    difficulty: Difficulty
    rest: int


class MapOptions(TypedDict, total=False):
    consumed: Collection[str]
    rest: int
    difficulty: Difficulty


class ReadOptions(MapOptions, total=False):
    legend: Mapping[str, str] | str
    level: str
    project: StrPath
    in_part: bool


class ExportOptions(TypedDict, total=False):
    tile_size: int
    tileset: StrPath
    walls: str
    plain: bool
    paper: bool
    route: bool
    players: bool
    title: str


_JOINTS = {"size": "x", "rooms": "-", "room_width": "-", "room_height": "-"}


def _text(name: str, value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, Mapping):
        return ",".join(f"{theirs}={ours}" for theirs, ours in value.items())
    if isinstance(value, Collection):
        return _JOINTS.get(name, ",").join(map(str, value))
    return str(value)


def pairs(options: Mapping[str, object]) -> list[tuple[str, str]]:
    return [
        (name.replace("_", "-"), _text(name, value))
        for name, value in options.items()
        if value is not None
    ]


def seed_text(seed: Seed) -> str:
    return seed if isinstance(seed, str) else str(operator.index(seed))


def whole(name: str, value: SupportsIndex, least: int, most: int = 2**31 - 1) -> int:
    number = operator.index(value)
    if not least <= number <= most:
        raise Error(f"`{name}` is from {least} to {most}, not {number}")
    return number
