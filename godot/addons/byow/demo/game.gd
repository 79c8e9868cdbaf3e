extends Node2D
## A run: it asks the level for each floor in turn, and says what locks and exits do.

const Controls := preload("controls.gd")
const Hero := preload("actors/hero.gd")
const Hud := preload("ui/hud.gd")

const FLOORS: Array[String] = ["The cellars", "The mossy deep", "The bone court"]
const TINTS: Array[Color] = [Color.WHITE, Color(0.82, 1.0, 0.86), Color(1.1, 0.84, 0.86)]
const SEEDS := 1_000_000

@onready var level: ByowLevel = $Level
@onready var hero: Hero = $Level/Hero
@onready var hud: Hud = $Hud


func _ready() -> void:
	Controls.register()
	var first_seed := randi() % SEEDS
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--seed="):
			first_seed = argument.trim_prefix("--seed=").to_int()
	start_run(first_seed)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"demo_restart") and not level.is_generating():
		start_run(randi() % SEEDS)


func start_run(run_seed: int) -> void:
	level.seed = run_seed
	_enter_floor(1)


func _enter_floor(number: int) -> void:
	hero.process_mode = PROCESS_MODE_DISABLED
	level.floor_number = number
	var fade := hud.cover("Floor %d" % number, FLOORS[number - 1])
	fade.finished.connect(level.generate_in_background)


func _end_run(title: String, story: String) -> void:
	hero.set_deferred(&"process_mode", PROCESS_MODE_DISABLED)
	hud.cover(title, "%s\n\nPress R for a new dungeon" % story, 0.85)


func _on_level_generated() -> void:
	for layer in level.layers:
		layer.modulate = TINTS[level.floor_number - 1]
	if level.floor_number == 1:
		hero.reset()
	hero.process_mode = PROCESS_MODE_INHERIT
	hero.camera.reset_smoothing()
	hud.uncover()


func _on_level_failed(message: String) -> void:
	_end_run("No level", message)


func _on_level_thing_reached(thing: ByowThing, _player: Node2D) -> void:
	if thing is ByowLock:
		_try_lock(thing as ByowLock)
	elif thing.kind == "exit" and level.floor_number < FLOORS.size():
		_enter_floor(level.floor_number + 1)
	elif thing.kind == "exit":
		_end_run("You win!", "The Bone King is dust, and you leave with %d coins" % hero.coins)


func _try_lock(lock: ByowLock) -> void:
	if lock.is_shut and hero.keys > 0:
		hero.keys -= 1
		lock.open()
	elif lock.is_shut:
		hud.say("It needs a key")


func _on_hero_died() -> void:
	_end_run("You died", "On floor %d of seed %d" % [level.floor_number, level.seed])
