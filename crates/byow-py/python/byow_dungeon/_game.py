"""A game by byow's own rules, one move at a time."""

from __future__ import annotations

import html
from enum import IntEnum
from typing import Literal, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import Error
from ._options import whole
from ._things import Point

_KEYS = "WASD."


class Move(IntEnum):
    """What the avatar does in a turn."""

    UP = 0
    LEFT = 1
    DOWN = 2
    RIGHT = 3
    WAIT = 4

    @property
    def key(self) -> str:
        """`W`, `A`, `S`, `D` or `.`."""
        return _KEYS[self]

    @property
    def delta(self) -> tuple[int, int]:
        """What it adds to (x, y)."""
        return ((0, -1), (-1, 0), (0, 1), (1, 0), (0, 0))[self]

    def __bool__(self) -> bool:
        """Even `UP` is true, so that only the None of `best_move` is not."""
        return True


_MOVES = {word: move for move in Move for word in (move.key, move.name)}


def moves_of(keys: str) -> list[Move]:
    return [_MOVES[key] for key in keys]


class Monster(NamedTuple):
    """Its kind, such as `hound` or `minotaur`, and where it is now."""

    kind: str
    at: Point


class Game:
    """A level in play. Get one from `Level.play` or `Game.from_code`."""

    __slots__ = ("_native",)

    def __init__(self, native: _native.Game) -> None:
        self._native = native

    @staticmethod
    def from_code(code: str) -> Game:
        """The game that a game code leads to, such as `P42SSS` or `C7S@difficulty=hard`."""
        return Game(_native.Game.from_code(code))

    def step(self, move: SupportsIndex | str) -> bool:
        """Plays a `Move`, its number, name or key. One that is refused, as into a wall, takes no turn
        and gives False.
        """
        if not isinstance(move, str):
            return self._native.step(whole("move", move, 0, Move.WAIT))
        if move.upper() not in _MOVES:
            raise Error(f"a move is such as Move.UP, 'up' or 'W', not {move!r}")
        return self._native.step(_MOVES[move.upper()])

    def undo(self) -> bool:
        """Takes a turn back, unless there is none."""
        return self._native.undo()

    def allowed_moves(self) -> list[Move]:
        """Those that would take a turn, whether or not they lose."""
        return [move for move, is_so in zip(Move, self._native.allowed(), strict=True) if is_so]

    def best_line(self, max_states: int = 1_000_000) -> list[Move] | None:
        """A shortest win from here that breaks no wall, or None if there is none.

        If the states run out, it is any win that is found. If none is, it raises `Error`.
        """
        keys = self._native.best_line(whole("max_states", max_states, 1, 2**63))
        return None if keys is None else moves_of(keys)

    def best_move(self, max_states: int = 1_000_000) -> Move | None:
        """The first move of `best_line`, or None if the game is over or can no longer be won."""
        return next(iter(self.best_line(max_states) or ()), None)

    def copy(self) -> Game:
        """The same game, to play on apart from this one."""
        return Game(self._native.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def restarted(self) -> Game:
        """The same game before its first move."""
        return Game(self._native.restarted())

    @property
    def status(self) -> Literal["playing", "won", "caught"]:
        return self._native.status

    @property
    def turn(self) -> int:
        return self._native.turn

    @property
    def par(self) -> int | None:
        """Only a chase and a puzzle are dealt with one."""
        return self._native.par

    @property
    def code(self) -> str:
        """The game code that leads here. On a map or a plan's level it is the moves alone."""
        return self._native.code

    @property
    def avatar(self) -> Point:
        return Point(*self._native.avatar)

    @property
    def monsters(self) -> list[Monster]:
        return [Monster(kind, Point(*at)) for kind, at in self._native.monsters]

    @property
    def has_key(self) -> bool:
        """Whether the avatar has the exit's key."""
        return self._native.has_key

    @property
    def keys_held(self) -> dict[str, int]:
        """How many keys to locks the avatar has, by name."""
        return self._native.keys_held

    @property
    def tiles(self) -> NDArray[np.uint8]:
        """A new array of the ground as it is now, by [y, x]. A lock that is open is floor."""
        return np.frombuffer(self._native.tiles(), np.uint8).reshape(self._native.size[::-1])

    @property
    def glyphs(self) -> NDArray[np.uint8]:
        """As `tiles`, with the code of each piece's glyph where it stands."""
        return np.frombuffer(self._native.glyphs(), np.uint8).reshape(self._native.size[::-1])

    def to_json(self) -> str:
        """What `byow run --format json` prints."""
        return self._native.json()

    def __str__(self) -> str:
        return self._native.text()

    def __repr__(self) -> str:
        return f"<Game: {self.status}, turn {self.turn}>"

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(f'{self}{self.status}, turn {self.turn}')}</pre>"
