extends "case.gd"
## Collision, navigation, gates, and the signals about players.

const PLANS: Array[String] = [STARTER, "res://plans/gauntlet.toml", "res://plans/barrow.toml", ""]


func test_just_walls_pits_furniture_and_shut_gates_collide() -> void:
	for plan in PLANS:
		var level := made(level_at(plan, 7))
		await settle()
		var solid := {}
		for thing in level.things:
			if not thing.find_children("*", "StaticBody2D", true, false).is_empty():
				if thing is ByowMarker or thing.is_shut or thing.kind == "one-way":
					for cell in ByowSocket.Cells.all_in(thing.bounds):
						solid[cell] = true
		equal(solid.is_empty(), plan == "")
		for cell in cells_of(level):
			if level.ground_at(cell) != level.Ground.NOTHING:
				var expected := level.ground_at(cell) != level.Ground.FLOOR or solid.has(cell)
				check(collides(level, cell) == expected, [plan, cell])
		level.free()


func test_nobody_walks_out_through_an_exit() -> void:
	var level := made(level_at(write("plan.toml", HEAD + "links = [{ rooms = ['a', 'b'] }]")))
	await settle()
	var exit := level.things_of("exit")[0].bounds.position
	var steps := [Vector2i.UP, Vector2i.LEFT, Vector2i.DOWN, Vector2i.RIGHT]
	equal(steps.filter(func(step: Vector2i) -> bool: return collides(level, exit + step)).size(), 3)


func test_with_all_gates_open_a_path_leads_to_everything_and_keeps_off_the_walls() -> void:
	for plan: String in [STARTER, "res://plans/gauntlet.toml", "res://plans/temple.toml"]:
		var level := level_at(plan)
		for level_seed in 4:
			level.seed = level_seed
			made(level)
			for gate: ByowGate in level.locks + level.secrets:
				gate.open()
			await settle()
			for thing: ByowThing in level.keys + level.doors + level.things_of("exit"):
				var place: ByowRoom = thing.rooms[0] if thing is ByowDoor else thing.room
				# A one-way door is crossed by a link, and has no mesh.
				if place.storey == 1 and not (thing is ByowDoor and thing.passage.is_one_way):
					check(
						leads(level, level.start.bounds.position, thing.bounds.position),
						[plan, level_seed, thing]
					)
					_check_clear(
						level,
						path_between(level, level.start.bounds.position, thing.bounds.position)
					)
		level.free()


func _check_clear(level: ByowLevel, path: PackedVector2Array) -> void:
	for index in range(1, path.size()):
		for part in 8:
			var at := path[index - 1].lerp(path[index], part / 8.0)
			for corner: Vector2 in [Vector2(5, 5), Vector2(-5, 5), Vector2(5, -5), Vector2(-5, -5)]:
				equal(level.ground_at(level.cell_at(at + corner)), level.Ground.FLOOR)


func test_a_lock_and_a_door_stop_bodies_and_paths_only_while_they_are_shut() -> void:
	save(room(BOX))
	var level := made(level_of("{ rooms = ['a', 'b'], lock = 'red' }", "rooms.a.keys = ['red']"))
	var lock := level.locks[0]
	var cell := lock.bounds.position
	var steps := [lock.open, level.rooms[0].shut, level.rooms[0].open, lock.shut, lock.free]
	var is_shut := true
	for step: Callable in steps + [is_inside_tree]:
		await settle()
		equal(collides(level, cell), is_shut)
		equal(
			leads(level, level.start.bounds.position, level.rooms[1].bounds.get_center()),
			not is_shut
		)
		step.call()
		is_shut = not is_shut
	equal([level.locks.size(), level.passages[0].locks.size()], [0, 0])


func test_a_one_way_door_lets_bodies_and_paths_through_one_way() -> void:
	save(room(BOX))
	var level := level_of("{ rooms = ['a', 'c'] }, { rooms = ['c', 'b'], one-way = true }")
	var body := _walker()
	var ways := {}
	for level_seed in 30:
		level.seed = level_seed
		var gate := made(level).things_of("one-way")[0] as ByowGate
		var before := gate.bounds.position - gate.facing
		var beyond := gate.bounds.position + gate.facing
		await settle()
		equal([leads(level, before, beyond), leads(level, beyond, before)], [true, false])
		body.global_position = level.position_of(before)
		equal(body.move_and_collide(gate.facing * 32), null)
		check(body.move_and_collide(gate.facing * -32) != null)
		ways[gate.facing] = true
	equal(ways.size(), 4)


func test_a_secret_door_is_wall_until_it_is_opened() -> void:
	save(room(BOX))
	var level := made(level_of("{ rooms = ['a', 'b'] }, { rooms = ['a', 'c'], secret = true }"))
	var secret := level.secrets[0]
	var cell := secret.bounds.position
	var shut := picture(level)
	equal(level.rooms.map(func(it: ByowRoom) -> bool: return it.is_secret), [false, false, true])
	for is_shut: bool in [true, false, true]:
		secret.is_shut = is_shut
		await settle()
		equal(level.layers[-1].get_cell_atlas_coords(cell) == Tiles.WALL, is_shut)
		equal(level.layers[0].get_cell_atlas_coords(cell) == Tiles.FLOOR, not is_shut)
		equal([collides(level, cell), secret.passage.is_hidden()], [is_shut, is_shut])
		equal(level.rooms[2].doors[0].visible, not is_shut)
		equal(
			leads(level, level.start.bounds.position, level.rooms[2].bounds.get_center()),
			not is_shut
		)
	check(picture(level) == shut)
	secret.free()
	await settle()
	equal([level.passages[1].is_hidden(), collides(level, cell)], [false, false])
	for other in level.secrets:
		other.shut()


func test_a_walk_from_the_start_to_the_exit_is_told_in_signals() -> void:
	save(room(BOX))
	var level := level_of("{ rooms = ['a', 'b'], lock = 'red' }", "rooms.a.keys = ['red']")
	level.position = Vector2(100, -50)
	level.scale = Vector2(2, 2)
	var body := _walker()
	var told := []
	level.players = [body]
	level.room_exited.connect(
		func(it: ByowRoom, _player: Node2D) -> void: told.append("out of " + it.room_name)
	)
	level.room_entered.connect(
		func(it: ByowRoom, player: Node2D) -> void:
			told.append("into " + it.room_name)
			equal([player, it.visited], [body, true])
	)
	level.thing_reached.connect(
		func(thing: ByowThing, _player: Node2D) -> void:
			if thing.kind != "door":
				told.append(thing.kind)
			if thing is ByowKey:
				thing.queue_free()
			elif thing is ByowLock:
				thing.open()
	)
	equal(made(level).start.global_position, body.global_position)
	for goal: ByowThing in [level.keys[0], level.locks[0], level.things_of("exit")[0]]:
		var cell := goal.bounds.position
		await settle()
		for point in path_between(level, level.cell_at(body.global_position), cell):
			for _frame in 200:
				if body.global_position.distance_to(point) > 1:
					body.move_and_collide((point - body.global_position).limit_length(3))
					await get_tree().physics_frame
	equal(told, ["into a", "start", "key", "lock", "out of a", "into b", "exit"])
	equal(level.keys.size(), 0)


func _walker() -> CharacterBody2D:
	var body := CharacterBody2D.new()
	var shape := CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	shape.shape.radius = 5
	body.collision_layer = 2
	body.add_child(shape)
	add_child(body)
	return body
