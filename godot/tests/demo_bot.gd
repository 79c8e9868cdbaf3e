extends SceneTree
## Plays the demo to its end with the player's own controls, and spare hearts.
##
## godot --headless --fixed-fps 60 --path godot --script tests/demo_bot.gd [-- SEED...]

const Foe := preload("res://addons/byow/demo/actors/foe.gd")
const Game := preload("res://addons/byow/demo/game.gd")
const Pickup := preload("res://addons/byow/demo/things/pickup.gd")
const GAME := preload("res://addons/byow/demo/game.tscn")

const SEEDS: Array[int] = [1, 2]
const FRAMES_PER_RUN := 60_000
## Frames that pass while a level is laid out take no time, so these have a limit of their own.
const SECONDS_PER_LEVEL := 60
const DEEDS: Array[String] = [
	"shut a door", "open a door", "open a lock", "buy a ware", "find a secret room", "kill the boss"
]
const SWORD_REACH := 22.0

var _game: Game
var _frames_left := 0
var _done := {}
var _goal: Node2D
var _path := PackedVector2Array()


func _initialize() -> void:
	_play.call_deferred()


func _play() -> void:
	# An exported game has started its main scene already.
	if not current_scene:
		root.add_child(GAME.instantiate())
	_game = root.get_child(-1)
	_game.level.generated.connect(_watch_level)
	var seeds: Array = Array(OS.get_cmdline_user_args()).map(
		func(word: String) -> int: return int(word)
	)
	for run_seed: int in seeds if seeds else SEEDS:
		var fault := await _run(run_seed)
		if fault:
			print("seed %d, floor %d: %s" % [run_seed, _game.level.floor_number, fault])
			quit(1)
			return
	print("the demo was won")
	quit(0)


## Returns what went wrong, if anything did.
func _run(run_seed: int) -> String:
	_done.clear()
	_frames_left = FRAMES_PER_RUN
	_game.start_run(run_seed)
	var title: Label = _game.hud.get_node("%Title")
	var deadline := Time.get_ticks_msec() + SECONDS_PER_LEVEL * 1000
	while title.text != "You win!":
		await physics_frame
		if _game.level.error:
			return _game.level.error
		if _game.hero.can_process():
			deadline = Time.get_ticks_msec() + SECONDS_PER_LEVEL * 1000
			_frames_left -= 1
			_act()
		if Time.get_ticks_msec() > deadline:
			return "the game stopped at '%s'" % title.text
		if _frames_left == 0:
			return (
				"stuck at %s on the way to %s"
				% [_game.hero.position, _goal.get_path() if is_instance_valid(_goal) else "nothing"]
			)
	for deed in DEEDS:
		if deed not in _done:
			return "the bot did not get to " + deed
	return ""


func _watch_level() -> void:
	var level := _game.level
	# Drops and the timing of foes are by chance, and a failure should come again.
	seed(level.seed + level.floor_number)
	for warning: String in level.warnings:
		push_warning(warning)
	for door in level.doors:
		door.changed.connect(
			func() -> void: _note("shut a door" if door.is_shut else "open a door")
		)
	for lock in level.locks:
		lock.changed.connect(_note.bind("open a lock"))
	for room in level.rooms:
		if room.is_secret:
			room.entered.connect(_note.bind("find a secret room").unbind(1))
	for marker in level.markers:
		if marker.kind == "king":
			(marker.content as Foe).died.connect(_note.bind("kill the boss"))
		elif marker.properties.has("price"):
			marker.tree_exiting.connect(_on_ware_gone)


func _on_ware_gone() -> void:
	if _game.hero.can_process():
		_note("buy a ware")


func _note(deed: String) -> void:
	_done[deed] = true


func _act() -> void:
	var hero := _game.hero
	hero.hearts = hero.max_hearts
	if not is_instance_valid(_goal) or _frames_left % 20 == 0:
		var goal := _choose_goal()
		# A path that is found anew at each step may flip between two ways round a pillar.
		if not is_instance_valid(_goal) or goal != _goal or goal is Foe or _frames_left % 300 == 0:
			_path = _path_to(_place_of(goal))
		_goal = goal
	var direction := Vector2.ZERO
	var strike := false
	if _goal:
		var offset := _goal.global_position - hero.global_position
		strike = _goal.has_method("hurt") and offset.length() < SWORD_REACH
		direction = offset.normalized()
		while _path and _path[0].distance_to(hero.global_position) < 3:
			_path.remove_at(0)
		if _path and not strike:
			direction = hero.global_position.direction_to(_path[0])
		if strike and hero.get_node("Animation").is_playing():
			direction = Vector2.ZERO
	_press(&"demo_left", -direction.x)
	_press(&"demo_right", direction.x)
	_press(&"demo_up", -direction.y)
	_press(&"demo_down", direction.y)
	_press(&"demo_strike", float(strike))


func _press(action: StringName, strength: float) -> void:
	if strength > 0:
		Input.action_press(action, strength)
	else:
		Input.action_release(action)


## The nearest foe, or else the nearest errand that a path leads to, or else the exit.
func _choose_goal() -> Node2D:
	var level := _game.level
	var hero := _game.hero
	var foes: Array[Node2D] = []
	var errands: Array[Node2D] = []
	for thing in level.things:
		var foe := thing.content as Foe
		var pickup := thing.content as Pickup
		if foe and foe.hero:
			foes.append(foe)
		elif pickup and pickup.stat != &"hearts" and pickup.price <= hero.coins:
			errands.append(pickup)
		elif thing is ByowLock and thing.is_shut and hero.keys > 0:
			errands.append(thing)
		elif thing is ByowSecret and thing.is_shut:
			errands.append(thing.content)
	for room in level.rooms:
		if not room.visited:
			errands.append(room)
	if foes:
		return _nearest(foes)
	# It sticks to an errand, so that it cannot waver between two.
	if is_instance_valid(_goal) and _goal in errands:
		return _goal
	var goal := _nearest(errands.filter(_can_reach))
	return goal if goal else level.things_of("exit")[0]


func _nearest(nodes: Array[Node2D]) -> Node2D:
	var nearest: Node2D
	var least := INF
	for node in nodes:
		var path := _path_to(_place_of(node))
		var length := 0.0
		for index in range(1, path.size()):
			length += path[index - 1].distance_to(path[index])
		if length < least:
			nearest = node
			least = length
	return nearest


func _can_reach(node: Node2D) -> bool:
	var end := _end_of_path(_place_of(node))
	var thing := ByowThing.of(node)
	if thing is ByowGate:
		return end.distance_to(_place_of(node)) < 8
	return _game.level.room_at(_game.level.cell_at(end)) == (thing.room if thing else node)


func _path_to(place: Vector2) -> PackedVector2Array:
	var map := _game.get_world_2d().navigation_map
	return NavigationServer2D.map_get_path(map, _game.hero.global_position, place, true)


func _end_of_path(place: Vector2) -> Vector2:
	var path := _path_to(place)
	return path[-1] if path else _game.hero.global_position


func _place_of(node: Node2D) -> Vector2:
	if node is ByowRoom:
		# The middle of a room's bounds need not be on its floor.
		var areas := (node as ByowRoom).areas.duplicate()
		areas.sort_custom(func(a: Rect2i, b: Rect2i) -> bool: return a.get_area() > b.get_area())
		return _game.level.position_of(areas[0].get_center())
	var gate := ByowThing.of(node) as ByowGate
	if gate:
		# No path leads into a shut gate, so this is just before it, on the side that has one.
		var across := Vector2(gate.facing * (gate.bounds.size * 8 + Vector2i(7, 7)))
		var before := gate.global_position - across
		if gate is ByowSecret or _end_of_path(before).distance_to(before) < 8:
			return before
		return gate.global_position + across
	return node.global_position
