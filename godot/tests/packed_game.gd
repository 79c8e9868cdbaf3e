class_name PackedGame
extends "demo_bot.gd"
## The main loop of an exported game. It checks that plans are packed, and then plays the demo.


func _initialize() -> void:
	var level := ByowLevel.new()
	level.plan = "res://starter/dungeon.toml"
	level.seed = 7
	var path := OS.get_executable_path().get_base_dir().path_join("expected.json")
	if not level.generate() or level.to_json() != FileAccess.get_file_as_string(path):
		push_error("the packed Tiled rooms give another level than the command")
	level.plan = "res://plans/gauntlet.toml"
	if not level.generate() or FileAccess.file_exists("res://private.toml"):
		push_error("the game must have every plan, and no other TOML")
	level.free()
	super()
