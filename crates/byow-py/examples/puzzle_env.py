"""A Gymnasium environment over a pool of puzzles, with the solver as its teacher.

It is an example to copy and change, and no part of the package.

pip install gymnasium
python puzzle_env.py
"""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

import byow_dungeon as byow

Glyphs = NDArray[np.uint8]
Info = dict[str, Any]


class PuzzleEnv(gym.Env[Glyphs, np.int64]):
    """An observation has each tile's glyph, and an action is a `byow.Move`.

    A win gives 1. A catch gives -1, and so does a move after which no win remains.
    `info["teacher"]` is the best move, or -1 once the episode has ended.
    """

    def __init__(
        self,
        seeds: Iterable[int] = range(32),
        difficulty: Literal["easy", "normal", "hard"] = "easy",
        render_mode: str | None = None,
    ) -> None:
        def deal(seed: int) -> byow.Level:
            return byow.generate(seed, puzzle=True, difficulty=difficulty)

        # A deal takes as long as thousands of steps, so the pool is dealt once, on every core.
        with ThreadPoolExecutor() as threads:
            self.pool = list(threads.map(deal, seeds))
        self.shape = (max(it.height for it in self.pool), max(it.width for it in self.pool))
        self.observation_space = gym.spaces.Box(0, 127, self.shape, np.uint8)
        self.action_space = gym.spaces.Discrete(len(byow.Move))
        self.metadata, self.render_mode = {"render_modes": ["ansi"], "render_fps": 4}, render_mode
        self.game, self.steps_left = self.pool[0].play(), 0

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Glyphs, Info]:
        super().reset(seed=seed)
        self.game = self.pool[self.np_random.integers(len(self.pool))].play()
        self.steps_left = 3 * (self.game.par or 0)
        return self.observe()

    def step(self, action: np.int64) -> tuple[Glyphs, float, bool, bool, Info]:
        self.game.step(action)
        self.steps_left -= 1
        observation, info = self.observe()
        is_over = info["teacher"] < 0
        reward = 0.0 if not is_over else 1.0 if self.game.status == "won" else -1.0
        return observation, reward, is_over, not is_over and self.steps_left <= 0, info

    def observe(self) -> tuple[Glyphs, Info]:
        glyphs, best = self.game.glyphs, self.game.best_move()
        padded = np.full(self.shape, byow.Tile.NOTHING, np.uint8)
        padded[: glyphs.shape[0], : glyphs.shape[1]] = glyphs
        mask = np.zeros(len(byow.Move), np.int8)
        mask[self.game.allowed_moves()] = 1
        return padded, {"teacher": -1 if best is None else int(best), "action_mask": mask}

    def render(self) -> Any:
        return str(self.game)


def wins(env: PuzzleEnv, is_taught: bool, episodes: int = 100) -> int:
    """Of an agent that follows the teacher, or else moves at random."""
    env.action_space.seed(0)
    won = 0
    for episode in range(episodes):
        (_, info), is_over, is_cut = env.reset(seed=episode), False, False
        while not (is_over or is_cut):
            action = info["teacher"] if is_taught else env.action_space.sample(info["action_mask"])
            _, reward, is_over, is_cut, info = env.step(action)
            won += reward > 0
    return won


if __name__ == "__main__":
    puzzles = PuzzleEnv()
    print(f"Of 100 puzzles, the teacher wins {wins(puzzles, True)}", end=" ")
    print(f"and chance wins {wins(puzzles, False)}.")
