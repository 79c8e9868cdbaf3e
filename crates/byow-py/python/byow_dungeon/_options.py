"""Keyword arguments, and their text as the command takes it. The engine checks the values."""

import operator
import os
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, SupportsIndex, TypeAlias, TypedDict

import numpy as np

from ._errors import Error
from ._things import Tile

Seed: TypeAlias = SupportsIndex | str
StrPath: TypeAlias = str | os.PathLike[str]
Size: TypeAlias = tuple[int, int] | str
Range: TypeAlias = tuple[int, int] | range | int | str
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
    legend: Mapping[str, str | Tile] | str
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


GENERATING = frozenset(GenerateOptions.__annotations__)
MAPPING = frozenset(MapOptions.__annotations__)
READING = frozenset(ReadOptions.__annotations__)
EXPORTING = frozenset(ExportOptions.__annotations__)
_JOINTS = {"size": "x", "rooms": "-", "room_width": "-", "room_height": "-"}


def require_known(options: Mapping[str, object], names: frozenset[str]) -> None:
    if not names.issuperset(options):
        name = min(options.keys() - names)
        alike = get_close_matches(name, [*names, "plan", "floor"], 1)
        advice = f"did you mean `{alike[0]}`?" if alike else f"there are {', '.join(sorted(names))}"
        raise TypeError(f"unknown option `{name}`; {advice}")


def _text(name: str, value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool | np.bool_):
        return "true" if value else "false"
    if isinstance(value, Tile):
        return chr(value)
    if isinstance(value, Mapping):
        return ",".join(f"{theirs}={_text(name, ours)}" for theirs, ours in value.items())
    if isinstance(value, range) and value and value.step == 1:
        return f"{value[0]}-{value[-1]}"
    if isinstance(value, Collection):
        return _JOINTS.get(name, ",").join(map(str, value))
    return str(value)


def pairs(options: Mapping[str, object]) -> list[tuple[str, str]]:
    return [
        (name.replace("_", "-"), _text(name, value))
        for name, value in options.items()
        if value is not None
    ]


def path_of(path: StrPath) -> Path:
    return Path(path).expanduser()


def seed_text(seed: Seed) -> str:
    return seed if isinstance(seed, str) else str(operator.index(seed))


def whole(name: str, value: SupportsIndex, least: int, most: int = 2**31 - 1) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"`{name}` takes whole numbers, not {value!r}") from None
    if not least <= number <= most:
        raise Error(f"`{name}` is from {least} to {most}, not {number}")
    return number
