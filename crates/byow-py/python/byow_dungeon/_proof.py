"""What the solver and the checker say."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ._game import Move, moves_of
from ._things import Point, points

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]


@dataclass(slots=True)
class Solution:
    """Whether a level can be won, for this `dig` and `rest`."""

    verdict: Verdict
    par: int | None
    """The fewest turns that win."""
    keys: str | None
    """A win at par. After `unknown` it is any win that was found, and `par` is None."""
    dig: bool
    rest: int

    @property
    def moves(self) -> list[Move]:
        """The moves of `keys`."""
        return moves_of(self.keys or "")


def solution(text: str) -> Solution:
    entry = json.loads(text)
    keys = entry.get("best", entry).get("keys")
    return Solution(entry["verdict"], entry.get("par"), keys, entry["dig"], entry["rest"])


@dataclass(slots=True)
class Finding:
    """A fault or a note. Its line and column are the file's in a text map, and else the grid's."""

    severity: Literal["fault", "note"]
    kind: str
    message: str
    at: Point
    line: int
    column: int
    trail: list[Point]
    """The doors that lead to a `softlock`, or the keys of a `key_order`."""

    def __str__(self) -> str:
        return f"{self.line}:{self.column}: {self.severity}: {self.message}"


@dataclass(slots=True)
class Grade:
    """How much thought a small floor with monsters takes, along the line `keys`."""

    keys: str
    decisions: list[int]
    traps: list[int]
    tail: int
    idle_monsters: list[Point]


@dataclass(slots=True)
class LockProof:
    """What was proven of keys and locks. None is unproven."""

    reachable: bool | None
    softlock: bool | None
    keys: list[Point]
    """In an order that leads to the exit."""
    bypassed: list[Point]
    """The locks that can be walked around."""


@dataclass(slots=True)
class Report:
    """What `byow check` finds. Its text has a line for each finding."""

    faults: int
    notes: int
    verdict: Verdict | None
    par: int | None
    rest: int
    findings: list[Finding]
    grade: Grade | None
    locks: LockProof | None

    def __str__(self) -> str:
        return "\n".join([*map(str, self.findings), f"faults: {self.faults}, notes: {self.notes}"])


def report(text: str) -> Report:
    entry = json.loads(text)
    findings = [
        Finding(**{**it, "at": Point(*it["at"]), "trail": points(it.get("trail", []))})
        for it in entry["findings"]
    ]
    if grade := entry["grade"]:
        grade = Grade(**{**grade, "idle_monsters": points(grade["idle_monsters"])})
    if locks := entry["locks"]:
        keys, bypassed = ([Point(*it["at"]) for it in locks[name]] for name in ("keys", "bypassed"))
        locks = LockProof(locks["reachable"], locks["softlock"], keys, bypassed)
    faults, notes, verdict = entry["faults"], entry["notes"], entry["verdict"]
    return Report(faults, notes, verdict, entry["par"], entry["rest"], findings, grade, locks)
