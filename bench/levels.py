"""The Python side of `src/python.rs`. For each line that it reads, it makes a batch of levels."""

import json
import sys
from collections.abc import Callable
from functools import cache, partial

import byow_dungeon as byow


@cache
def maker(plan: str, options: str) -> Callable[[int], byow.Level]:
    return byow.Plan(plan).generate if plan else partial(byow.generate, **json.loads(options))


for line in sys.stdin:
    plan, options, count, parts = line.rstrip("\n").split("\t")
    make, names = maker(plan, options), parts.split()
    for seed in range(int(count)):
        level = make(seed)
        for name in names:
            getattr(level, name)
    print(flush=True)
