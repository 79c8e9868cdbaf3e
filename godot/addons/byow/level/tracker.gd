@tool
extends RefCounted
## Follows the players through one level, and sends its signals.

const Cells := preload("cells.gd")

## A signal may have led to another level.
var is_over := false

var _level: ByowLevel
## By cell, the things that are reached from it. It is filled in when first needed.
var _things := {}
## Each is by a player's id.
var _rooms := {}
var _cells := {}


func _init(level: ByowLevel) -> void:
	_level = level


func put_at_start(players: Array[Node2D]) -> void:
	var cell := Vector2i.ZERO
	if _level.start:
		cell = _level.start.bounds.position
	elif not _level.rooms.is_empty() and not _level.rooms[0].areas.is_empty():
		var areas := _level.rooms[0].areas.duplicate()
		areas.sort_custom(func(a: Rect2i, b: Rect2i) -> bool: return a.get_area() > b.get_area())
		cell = areas[0].get_center()
	for player: Variant in players:
		if is_instance_valid(player):
			player.global_position = _level.position_of(cell)
			player.reset_physics_interpolation()


func follow(players: Array[Node2D]) -> void:
	for player: Variant in players.duplicate():
		if _is_followed(player):
			_follow_room(player)
		if _is_followed(player):
			_follow_things(player)


func _is_followed(player: Variant) -> bool:
	return not is_over and is_instance_valid(player) and player.is_inside_tree()


func _follow_room(player: Node2D) -> void:
	var id := player.get_instance_id()
	var room := _level.room_at(_level.cell_at(player.global_position))
	var old: Variant = _rooms.get(id)
	if is_instance_valid(old) and old != room:
		_rooms.erase(id)
		_tell(old, &"exited", player)
	elif room and not is_instance_valid(old) and _is_clear(room, player):
		_rooms[id] = room
		room.visited = true
		_tell(room, &"entered", player)


func _tell(room: ByowRoom, what: StringName, player: Node2D) -> void:
	room.emit_signal(what, player)
	if _is_followed(player):
		_level.emit_signal("room_" + what, room, player)


func _is_clear(room: ByowRoom, player: Node2D) -> bool:
	var at := _level.to_local(player.global_position) / Vector2(_level.tile_size)
	var is_near := func(door: ByowDoor) -> bool: return Rect2(door.bounds).grow(0.49).has_point(at)
	return not room.doors.any(is_near)


func _follow_things(player: Node2D) -> void:
	var cell := _level.cell_at(player.global_position)
	var last: Variant = _cells.get(player.get_instance_id())
	if last != null and last == cell:
		return
	_cells[player.get_instance_id()] = cell
	if _things.is_empty():
		_list_things()
	for thing: Variant in _things.get(cell, []):
		if not _is_followed(player):
			return
		if is_instance_valid(thing) and not thing.is_queued_for_deletion():
			if thing not in _things.get(last, []):
				_level.thing_reached.emit(thing, player)


func _list_things() -> void:
	for thing in _level.things:
		var reach := Vector2i.ZERO
		if thing is ByowGate:
			reach = (thing as ByowGate).facing.abs()
		var area := thing.bounds.grow_individual(reach.x, reach.y, reach.x, reach.y)
		for cell in Cells.all_in(area):
			_things.get_or_add(cell, []).append(thing)
