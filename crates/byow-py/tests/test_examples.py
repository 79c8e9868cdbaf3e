import doctest
import io
import re

import numpy as np
import pygame
import pytest
import tcod
from gymnasium.utils.env_checker import check_env

import byow_dungeon as byow
import puzzle_env
import walk

ARROWS = {move.delta: key for key, move in walk.ARROWS.items()}


@pytest.fixture
def _display():
    pygame.display.init()
    pygame.display.set_mode(walk.VIEW)
    yield
    pygame.display.quit()


def keys_to_win(level):
    """By way of its key, round the furniture."""
    open_ground = level.walkable.copy()
    for cell in walk.Floor(level).solid:
        open_ground[cell.yx] = False
    shut = open_ground & (level.tiles != byow.Tile.LOCK)
    key = level.keys[0].at
    for cost, start, end in [(shut, level.start, key), (open_ground, key, level.exits[0])]:
        path = tcod.path.path2d(
            cost, start_points=[start.yx], end_points=[end.yx], cardinal=1, diagonal=0
        )
        yield from (ARROWS[right, down] for down, right in np.diff(path, axis=0).tolist())


@pytest.mark.usefixtures("_display")
def test_the_pygame_game_is_walked_through_two_floors(starter, monkeypatch):
    plan = byow.Plan(starter)
    keys = [key for floor in (1, 2) for key in keys_to_win(plan.generate(7, floor=floor))]
    events = iter(
        [*(pygame.Event(pygame.KEYDOWN, key=key) for key in keys), pygame.Event(pygame.QUIT)]
    )
    monkeypatch.setattr(pygame.event, "wait", lambda: next(events))
    pygame.display.quit()
    pygame.display.init()
    assert walk.play(plan, 7) == 2


@pytest.mark.usefixtures("_display")
@pytest.mark.parametrize("postures", ["mirror = true", "mirror = true\nturn = true", None])
@pytest.mark.filterwarnings("ignore::byow_dungeon.FileWarning")
def test_pygame_draws_what_the_png_shows(starter, postures):
    starter.write_text(starter.read_text().replace("mirror = true", postures or ""))
    level = byow.generate(7, plan=starter) if postures else byow.generate(42, chase=True)
    assert_drawn_as_its_png(level)


def assert_drawn_as_its_png(level):
    floor = walk.Floor(level)
    for sprite in level.art.actors.sprites():
        floor.put(floor.ground, sprite, pygame.Vector2())
    png = pygame.image.load(io.BytesIO(level.export("png")))
    ours, expected = (pygame.surfarray.array3d(it).astype(int) for it in (floor.ground, png))
    # Each rounds a blend in its own way.
    assert np.abs(ours - expected).max() <= 3


@pytest.mark.usefixtures("_display")
@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("hall.tmx", 'name="things"', 'name="actors" tintcolor="#ff8040" opacity="0.7"'),
        ("entrance.tmx", 'gid="291"', 'gid="291" opacity="0.3"'),
        ("tall.tsx", 'source="tall.png"', 'source="tall.png" trans="KEY"'),
    ],
)
def test_pygame_draws_tints_and_transparent_colours(starter, file, old, new):
    key = bytes(pygame.image.load("dungeon/rooms/tall.png").get_at((8, 16)))[:3].hex()
    path = starter.parent / "rooms" / file
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new.replace("KEY", key)))
    assert_drawn_as_its_png(byow.generate(7, plan=starter))


@pytest.mark.usefixtures("_display")
def test_a_secret_passage_is_painted_open_once_it_is_found(starter):
    links = [{"rooms": ["a", "b"]}, {"rooms": ["a", "c"], "secret": True}]
    plan = {"version": 2, "templates": "rooms", "start": "a", "goal": "b", "links": links}
    level = byow.Plan(plan, folder=starter.parent).generate(1)
    floor, door = walk.Floor(level), np.argwhere(level.tiles == byow.Tile.SECRET_DOOR)[0]
    floor.solid.clear()
    shut, opened = (
        pygame.image.tobytes(floor.paint(it), "RGB") for it in (level.art, level.open_art)
    )
    path = tcod.path.path2d(
        level.walkable, start_points=[level.start.yx], end_points=[door], cardinal=1, diagonal=0
    )
    for down, right in np.diff(path, axis=0).tolist():
        floor.walk(walk.ARROWS[ARROWS[right, down]])
    assert shut != opened == pygame.image.tobytes(floor.ground, "RGB")


def test_the_environment_keeps_to_gymnasiums_api():
    check_env(puzzle_env.PuzzleEnv(range(4)), skip_render_check=True)


def test_the_teacher_wins_every_puzzle_and_chance_few():
    env = puzzle_env.PuzzleEnv(range(8))
    assert puzzle_env.wins(env, is_taught=True, episodes=20) == 20
    assert puzzle_env.wins(env, is_taught=False, episodes=20) < 5


def test_the_manual_prints_what_it_says(root):
    text = (root / "crates/byow-py/README.md").read_text()
    blocks = "\n".join(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(f"{blocks}\n{byow.__doc__}", {}, "README", None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried > 20) == (0, True)
