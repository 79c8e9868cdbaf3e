"""`cargo xtask python` runs these against the wheel, with the command as BYOW."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import byow_dungeon as byow

ROOT = Path(__file__).parents[3]
sys.path.append(str(ROOT / "crates/byow-py/examples"))
os.environ["SDL_VIDEODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def starter():
    return byow.write_starter("dungeon")


@pytest.fixture
def command():
    """What it prints, whatever its verdict."""

    def run(*words):
        done = subprocess.run(
            [os.environ["BYOW"], *map(str, words)], capture_output=True, check=False
        )
        assert done.returncode in (0, 1, 3), done.stderr
        return done.stdout

    return run


@pytest.fixture
def command_json(command):
    return lambda *words: json.loads(command(*words, "--format", "json"))
