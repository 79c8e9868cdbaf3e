import pickle
import re
from pathlib import Path

import numpy as np
import pytest

import byow_dungeon as byow

PLAN = 'start = "a"\ngoal = "b"\nlinks = [{ rooms = ["a", "b"] }]\n'
DICT = {"start": "a", "goal": "b", "links": [{"rooms": ["a", "b"]}]}


def error_of(call):
    with pytest.raises(byow.Error) as raised:
        call()
    return raised.value


def where(error):
    return error.filename and Path(error.filename), error.lineno, error.column


def test_a_plans_fault_has_its_file_and_line():
    Path("plan.toml").write_text(PLAN + "width = 'wide'\n")
    error = error_of(lambda: byow.Plan("plan.toml"))
    assert where(error) == (Path("plan.toml"), 4, 9)
    assert str(error).startswith("plan.toml: line 4, column 9: ")
    assert where(pickle.loads(pickle.dumps(error))) == where(error)


def test_a_templates_fault_has_the_templates_file_and_line():
    Path("game/rooms").mkdir(parents=True)
    Path("game/plan.toml").write_text(PLAN + "templates = 'rooms'\n")
    Path("game/rooms/cell.txt").write_text("\n#####\n#...#\n#.~.#\n#####\n")
    error = error_of(lambda: byow.generate(1, plan="game/plan.toml"))
    assert where(error) == (Path("game/rooms/cell.txt"), 4, 3)
    assert str(error).startswith("game/rooms/cell.txt: line 4, column 3: ")


def test_a_maps_faults_have_their_lines():
    assert where(error_of(lambda: byow.map_from_text("####\n#@~#"))) == (None, 2, 3)
    Path("map.txt").write_text("\n#####\n#@.@+\n#####\n")
    assert where(error_of(lambda: byow.read_map("map.txt").solve())) == (Path("map.txt"), 3, 4)


def test_a_missing_file_is_pythons_own_error():
    for read in [byow.Plan, byow.read_map]:
        with pytest.raises(FileNotFoundError):
            read("gone.txt")


def test_an_unknown_option_is_a_type_error():
    with pytest.raises(TypeError, match="unknown option `genrator`; did you mean `generator`"):
        byow.generate(1, genrator="caves")
    with pytest.raises(TypeError, match="did you mean `tile_size`"):
        byow.generate(1).export("png", tilesize=8)


def test_a_warning_is_at_the_callers_line():
    plan = DICT | {"links": [{"rooms": ["a", "A", "b"]}]}
    with pytest.warns(
        byow.FileWarning, match=re.escape("`links[0].rooms[1]`: `A` is a room apart")
    ) as seen:
        byow.generate(1, plan=plan)
    assert seen[0].filename == __file__


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: byow.generate(-1), "a seed is a whole number from 0"),
        (lambda: byow.generate(2**63), "a seed is a whole number from 0"),
        (lambda: byow.generate(1, size=(2, 2)), "option `size`"),
        (lambda: byow.generate(1, room_width="wide"), "option `room_width`: expected a range"),
        (lambda: byow.generate(1, chase=True, puzzle=True), "not both"),
        (lambda: byow.generate(1, floor=2), "no effect without a plan"),
        (lambda: byow.generate(1, plan=DICT, loops=2), "`loops`: it has no effect on a plan"),
        (lambda: byow.generate(1, plan=byow.Plan(DICT), size="90x90"), "give it to `Plan`"),
        (lambda: byow.generate(1, plan=DICT, floor=0), "`floor` is from 1"),
        (lambda: byow.generate(1, plan=DICT, size=(5, 5)), "5x5"),
        (lambda: byow.Plan(PLAN), "tomllib"),
        (lambda: byow.Plan({"start": "a"}), "the plan has no `goal`"),
        (lambda: byow.Plan(DICT | {"rooms": {"b": {"key": "x"}}}), "`rooms.b.key`: unknown field"),
        (lambda: byow.Plan(DICT | {"links": [{"rooms": ["a", "b"], "lock": "x"}]}), "`links[0]`: "),
        (lambda: byow.Plan(DICT | {"templates": "gone"}), "cannot read its templates in gone"),
        (lambda: byow.Plan(DICT).check(count=0), "`count`: expected a whole number from 1"),
        (lambda: byow.generate(1).solve(), "nothing to win"),
        (lambda: byow.generate(1).check(allow=["gaps"]), "the kinds are"),
        (lambda: byow.generate(1).export("gif"), "the formats are text, json"),
        (lambda: byow.generate(1).export("tmx", paper=True), "`paper`: it has no effect on tmx"),
        (lambda: byow.generate(1).storey(2), "no such storey"),
        (lambda: byow.generate(1).play().step(5), "`move` is from 0 to 4"),
        (lambda: byow.generate(1).play().step("DD"), "a move is such as"),
        (lambda: byow.Game.from_code("X7S"), "an expedition"),
        (lambda: byow.map_from_text("[rooms]\nx = 1"), "with the option `plan`"),
        (lambda: byow.map_from_text("#.+").start, "no avatar"),
        (lambda: byow.map_from_array([[0]], legend={0: "stone"}), "`legend` has 'stone'"),
        (lambda: byow.map_from_array([[True]], place={"@": (0, 0)}), "its key '@' is no (x, y)"),
        (lambda: byow.map_from_array(np.zeros((3, 3), int)), "no `legend` for it, the array has 0"),
        (lambda: byow.map_from_array([True]), "two sides"),
        (lambda: byow.map_from_array([[True]], place={(-1, 0): "@"}), "outside the map"),
        (lambda: byow.RunMap(1, weights=(1, 2)), "four numbers"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    assert cause in str(error_of(call))
