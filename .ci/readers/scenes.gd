# Loads each scene of levels/, and compares it with the JSON beside it.
extends SceneTree


func _initialize() -> void:
	for file: String in DirAccess.get_files_at("res://levels"):
		if file.ends_with(".tscn") and not await is_right("res://levels/" + file):
			push_error(file + " differs from its JSON")
	print("all scenes were loaded")
	quit()


func is_right(path: String) -> bool:
	var map: Dictionary = JSON.parse_string(
		FileAccess.get_file_as_string(path.replace(".tscn", ".json"))
	)
	var level: Node2D = load(path).instantiate()
	root.add_child(level)
	for _frame: int in 3:
		await physics_frame
	var tile := Vector2((level.get_child(0) as TileMapLayer).tile_set.tile_size)
	var faults := 0
	var query := PhysicsPointQueryParameters2D.new()
	for y: int in map.rows.size():
		for x: int in map.rows[y].length():
			query.position = (Vector2(x, y) + Vector2(0.5, 0.4)) * tile
			var collides := not (
				level.get_world_2d().direct_space_state.intersect_point(query).is_empty()
			)
			faults += int(collides != (map.rows[y][x] == "#"))

	var markers: Array = map.get("markers", [])
	# A painted room's own markers are in its own layers, and only the spawned ones are in `markers`.
	if level.has_node("things"):
		var things: Array = level.get_node("things").get_children().map(
			func(node: Node) -> Vector2i: return node.get_meta("cell")
		)
		var is_drawn := func(marker: Dictionary) -> bool:
			var cells := Rect2i(marker.corner[0], marker.corner[1], marker.size[0], marker.size[1])
			return things.any(cells.has_point)
		markers = markers.filter(func(marker: Dictionary) -> bool: return not is_drawn.call(marker))
	faults += int(level.get_node("markers").get_child_count() != markers.size())
	for index: int in markers.size():
		var node: Marker2D = level.get_node("markers").get_child(index)
		var marker: Dictionary = markers[index]
		faults += int(
			node.position != (Vector2(marker.at[0], marker.at[1]) + Vector2(0.5, 0.5)) * tile
		)
		faults += int(not node.is_in_group(marker.kind) or node.get_node("sprite").texture == null)
		for name: String in marker.properties:
			var value: Variant = (
				node.get_meta("name") if name == "name" else node.get_meta("properties")[name]
			)
			faults += int(value != marker.properties[name])
	var actors: Array = level.get_node("actors").get_children().map(
		func(node: Node) -> Array: return [node.get_meta("cell"), node.get_meta("name")]
	)
	for thing: Dictionary in map.pieces + map.get("locks", []):
		faults += int(not actors.has([Vector2i(thing.at[0], thing.at[1]), thing.get("name", "")]))
	for room: Dictionary in map.rooms:
		var area: Area2D = level.get_node("rooms").get_child(room.id)
		faults += int(
			area.get_meta("name", "") != room.get("name", "") or area.has_overlapping_bodies()
		)
	print(
		(
			"%s: %d markers, %d actors, %d rooms, %d faults"
			% [path, markers.size(), actors.size(), map.rooms.size(), faults]
		)
	)
	level.free()
	return faults == 0
