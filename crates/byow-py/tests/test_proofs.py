import copy
import json
from pathlib import Path

import numpy as np
import pytest

import byow_dungeon as byow
from byow_dungeon import Move

LURE = "#######\n#...M.#\n#.#...#\n##...k#\n#..@..+\n#######\n"
ROOM = np.pad(np.ones((2, 4), bool), 1)
ENDS = {(1, 1): "@", (5, 2): byow.Tile.EXIT}


def test_a_file_is_solved_and_checked_as_by_the_command(command_json):
    Path("lure.txt").write_text(LURE)
    level, expected = byow.read_map("lure.txt"), command_json("check", "lure.txt")
    solution, report = level.solve(), level.check()
    assert (solution.verdict, solution.par, len(solution.moves)) == ("winnable", 9, 9)
    assert (report.faults, report.par, report.grade.decisions) == (0, 9, [1, 2])
    assert [it.message for it in report.findings] == [it["message"] for it in expected["findings"]]
    assert level.solve(max_states=1).verdict == "unknown"


@pytest.mark.parametrize(
    ("array", "legend"),
    [
        (ROOM, None),
        (ROOM.tolist(), None),
        (np.asfortranarray(ROOM), None),
        (1 - ROOM, {0: ".", 1: "wall"}),
        (ROOM * 0.5, {0.5: byow.Tile.FLOOR, 0: byow.Tile.WALL}),
        (np.where(ROOM, ".", "#"), None),
        (np.where(ROOM, byow.Tile.FLOOR, byow.Tile.WALL), None),
    ],
)
def test_any_kind_of_array_is_a_map(array, legend):
    level = byow.map_from_array(array, legend=legend, place=ENDS)
    assert str(level) == "######\n#@...#\n#....+\n######\n"
    assert level.solve().par == 5


def test_an_edited_level_is_proven_again():
    glyphs = byow.generate(42, puzzle=True).glyphs
    assert byow.map_from_array(glyphs, rest=0).solve().par == 24
    glyphs[glyphs == byow.Tile.FLOOR] = byow.Tile.WALL
    assert byow.map_from_array(glyphs).check().verdict == "unwinnable"


def test_a_legend_and_consumed_keys_find_a_softlock():
    text, legend = "#########\n#.S@s.S.+\n#########", {"s": "key:small", "S": "lock:small"}
    assert byow.map_from_text(text, legend=legend).check().locks.softlock is False
    report = byow.map_from_text(text, legend=legend, consumed=["small"]).check()
    [stuck] = [it for it in report.findings if it.severity == "fault"]
    assert (stuck.kind, stuck.trail, report.locks.softlock) == ("softlock", [(2, 1)], True)
    assert (
        byow.map_from_text(text, legend=legend, consumed="small").check(allow=["softlock"]).faults
        == 0
    )


def test_a_level_of_ldtk_is_read(root, command_json):
    path = root / "crates/byow-formats/tests/it/cellar.ldtk"
    name = json.loads(path.read_text())["levels"][0]["identifier"]
    legend = "type:Chest=marker:Chest,empty=floor,type:water=pit,type:walls=wall"
    expected = command_json("generate", "--map", path, "--level", name, "--legend", legend)
    with pytest.warns(byow.FileWarning, match="nothing gives a meaning to 1 object"):
        level = byow.read_map(path, level=name, legend=legend, in_part=True)
    assert str(level).splitlines() == expected["rows"]


def test_the_best_move_wins_at_par(command_json):
    game = byow.generate(42, puzzle=True).play()
    while move := game.best_move():
        assert move in game.allowed_moves()
        assert game.step(move)
    assert (game.status, game.turn, game.par, game.has_key) == ("won", 24, 24, True)
    assert json.loads(game.to_json()) == command_json("run", game.code)
    assert str(byow.Game.from_code(game.code)) == str(game)


def test_a_game_steps_undoes_and_copies():
    game = byow.map_from_text(LURE).play()
    twin = copy.deepcopy(game)
    assert not game.step(Move.DOWN)
    assert not game.undo()
    assert game.step("d")
    assert (game.turn, game.avatar, twin.turn, twin.avatar) == (1, (4, 4), 0, (3, 4))
    assert game.best_line() is None
    [minotaur] = game.monsters
    assert (minotaur.kind, chr(game.glyphs[minotaur.at.yx])) == ("minotaur", "M")
    assert [row.tobytes().decode() for row in game.glyphs] == str(game).splitlines()
    assert game.restarted().turn == 0
    assert game.undo()
    assert len(game.best_line()) == 9


def test_a_key_opens_its_lock_in_the_games_tiles():
    game = byow.map_from_text("######\n#@!&.+\n######").play()
    game.step(Move.RIGHT)
    assert (game.keys_held, game.tiles[1, 3]) == ({"": 1}, byow.Tile.LOCK)
    game.step(np.int64(Move.RIGHT))
    assert game.tiles[1, 3] == byow.Tile.FLOOR
