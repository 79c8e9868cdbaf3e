"""A branching route of encounters."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from . import _native
from ._options import Seed, seed_text, whole


@dataclass(slots=True)
class RunNode:
    """One encounter. `next` has the ids of those that it leads to."""

    id: int
    kind: Literal["start", "combat", "event", "shop", "elite", "final"]
    layer: int
    column: int
    next: list[int]


class RunMap:
    """So many `nodes` between a start and a final, by weights for combat, event, shop and elite."""

    nodes: list[RunNode]
    """By their ids."""

    def __init__(
        self, seed: Seed, nodes: int = 20, weights: Sequence[int] = (60, 20, 10, 10)
    ) -> None:
        given = [whole("weights", weight, 0, 2**63 - 1) for weight in weights]
        self._recipe = (seed_text(seed), whole("nodes", nodes, 1, 1_000_000), given)
        self.nodes = [RunNode(**entry) for entry in json.loads(self.to_json())["nodes"]]

    def to_json(self) -> str:
        """What `byow run-map --format json` prints."""
        return _native.run_map(*self._recipe, "json")

    def to_svg(self) -> str:
        """Its picture."""
        return _native.run_map(*self._recipe, "svg")

    _repr_svg_ = to_svg

    def __str__(self) -> str:
        return _native.run_map(*self._recipe, "text")

    def __repr__(self) -> str:
        return f"<RunMap: {len(self.nodes)} nodes, seed {self._recipe[0]}>"
