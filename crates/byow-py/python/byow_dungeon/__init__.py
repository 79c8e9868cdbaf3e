"""Seeded dungeons from your own rooms and locks, proven finishable.

>>> import byow_dungeon as byow
>>> byow.generate(42, puzzle=True).solve().par
24
"""

from . import _native
from ._art import Art, Frame, Layer, Sprite
from ._errors import Error, FileWarning
from ._game import Game, Monster, Move
from ._level import Level
from ._maps import map_from_array, map_from_text, read_map
from ._options import Format
from ._plan import FloorSurvey, Plan, PlanReport, Share, generate, write_starter
from ._proof import Finding, Grade, LockProof, Report, Solution, Verdict
from ._run_map import RunMap, RunNode
from ._things import Door, Key, Lock, Marker, Passage, Piece, Placement, Point, Room, Tile

__version__ = _native.VERSION

__all__ = [
    "Art",
    "Door",
    "Error",
    "FileWarning",
    "Finding",
    "FloorSurvey",
    "Format",
    "Frame",
    "Game",
    "Grade",
    "Key",
    "Layer",
    "Level",
    "Lock",
    "LockProof",
    "Marker",
    "Monster",
    "Move",
    "Passage",
    "Piece",
    "Placement",
    "Plan",
    "PlanReport",
    "Point",
    "Report",
    "Room",
    "RunMap",
    "RunNode",
    "Share",
    "Solution",
    "Sprite",
    "Tile",
    "Verdict",
    "generate",
    "map_from_array",
    "map_from_text",
    "read_map",
    "write_starter",
]
