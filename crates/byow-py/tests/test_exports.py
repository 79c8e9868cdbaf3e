import io
from pathlib import Path

import pygame
import pytest

import byow_dungeon as byow

FORMATS = ["text", "grid", "json", "png", "svg", "tmx", "tmj", "tscn", "uvtt"]


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.filterwarnings("ignore:.* cannot carry")
def test_a_saved_file_is_the_commands(name, starter, command):
    for folder in ["ours", "theirs"]:
        Path(folder).mkdir()
    byow.generate(7, plan=starter).save(f"ours/level.{name}")
    command("generate", 7, "--plan", starter, "-o", f"theirs/level.{name}")
    ours, theirs = (
        {it.name: it.read_bytes() for it in Path(it).iterdir()} for it in ["ours", "theirs"]
    )
    assert ours == theirs


def test_a_format_says_what_it_cannot_carry(starter):
    with pytest.warns(byow.FileWarning, match="text cannot carry markers"):
        byow.generate(7, plan=starter).save("level.txt")


def test_a_tilde_is_the_home_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    byow.write_starter("~/dungeon")
    byow.generate(7, plan="~/dungeon/dungeon.toml").save("~/level.json")
    assert byow.read_map("~/level.json").seed == 7
    assert [it.name for it in tmp_path.iterdir()] == ["home"]


def test_looks_are_the_commands(starter, command):
    level = byow.generate(42, puzzle=True)
    expected = command(
        "generate", 42, "--puzzle", "--format=png", "--route", "--paper", "--tile-size=9"
    )
    assert level.export("png", route=True, paper=True, tile_size=9) == expected
    expected = command("generate", 42, "--puzzle", "--format=svg", "--players", "--title=<Pit>")
    assert level.export("svg", players=True, title="<Pit>") == expected
    expected = command("generate", 7, "--plan", starter, "--format=tmx", "--plain")
    assert byow.generate(7, plan=starter).export("tmx", plain=True) == expected


def test_a_tileset_is_named_from_the_saved_file(starter, command):
    Path("out").mkdir()
    byow.generate(7).save("out/ours.tmx", tileset="dungeon/rooms/tiles.tsx")
    command("generate", 7, "--tileset", starter.parent / "rooms/tiles.tsx", "-o", "out/theirs.tmx")
    assert Path("out/ours.tmx").read_text() == Path("out/theirs.tmx").read_text()


def test_paths_hold_after_the_current_folder_changes(starter, monkeypatch):
    level = byow.generate(7, plan=starter)
    monkeypatch.chdir("dungeon/rooms")
    level.save("../level.tmx")
    assert 'source="rooms/tiles.png"' in Path("../level.tmx").read_text()


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("dungeon/dungeon.toml", "made from this file"),
        ("dungeon/rooms/hall.tmx", "made from this file"),
        ("dungeon/../dungeon/rooms/tiles.png", "made from this file"),
        ("dungeon/rooms/level.tmx", "would become one of the plan's templates"),
    ],
)
def test_saving_spares_the_plans_files(starter, path, cause):
    def files():
        return {it: it.read_bytes() for it in Path().rglob("*.*")}

    before = files()
    with pytest.raises(byow.Error, match=cause):
        byow.generate(7, plan=starter).save(path, "tmx")
    assert files() == before


def test_saving_spares_a_map_and_a_repainted_tileset():
    Path("byow-tiles.png").write_bytes(b"repainted")
    byow.generate(7).save("map.tmx")
    with pytest.raises(byow.Error, match="made from this file"):
        byow.read_map("map.tmx").save("map.tmx")
    assert Path("byow-tiles.png").read_bytes() == b"repainted"


@pytest.mark.parametrize(("size", "pixels"), [((80, 30), (1280, 480)), ((1000, 500), (2000, 1000))])
def test_a_notebook_gets_a_picture_of_a_modest_size(size, pixels):
    picture = byow.generate(7, size=size)._repr_png_()
    assert pygame.image.load(io.BytesIO(picture)).size == pixels


def test_layers_have_their_ids_and_sprites(starter):
    level = byow.generate(7, plan=starter)
    art, walls = level.art, level.art.layer("walls")
    assert (art.tile_size, walls.ids.shape) == ((16, 16), level.tiles.shape)
    assert art.images["rooms/tiles.png"] == Path("dungeon/rooms/tiles.png").read_bytes()
    assert not walls.ids[level.start.yx]
    assert {art.tiles[it].kind for it in walls.ids.flat if it} == {"wall"}
    actors = {it.kind: it for it in art.actors.sprites()}
    assert (actors["avatar"].cell, actors["lock-key"].name) == (level.start, "gold")
    assert any(it.frames for it in art.tiles.values())
    with pytest.raises(KeyError, match="'floor'"):
        art.layer("Floor")
