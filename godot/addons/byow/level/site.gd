@tool
extends RefCounted
## Holds the nodes and the data of a ByowLevel's present level, and takes them away.

const MARK := &"_byow_generated"
const CELLS_AT_ONCE := 512

## All that is generated is under it. It has no owner, so none of that is saved.
var root: Node2D
var json := PackedByteArray()
## Both are by cell, in reading order.
var ground := PackedByteArray()
var room_ids := PackedInt32Array()
## As keys, those of the things of the plan's levels so far.
var kinds := {}
## Rooms and things that are still to be put in the tree.
var waiting: Array[Node] = []

var _level: ByowLevel
var _discarded: Node2D
## The layer that is being emptied.
var _thinned: TileMapLayer
var _cells_left: Array[Vector2i]
var _kinds_shown := []


func _init(level: ByowLevel) -> void:
	_level = level


## Whether a node is a part of some generated level.
static func has(node: Node) -> bool:
	while node and not node.has_meta(MARK):
		node = node.get_parent()
	return node != null


func has_new_kinds() -> bool:
	var is_new := kinds.keys() != _kinds_shown
	_kinds_shown = kinds.keys()
	return is_new


func begin(step: Dictionary) -> void:
	discard()
	json = step.json
	ground = step.ground
	room_ids = step.room_ids
	for field: String in ["size", "tile_size", "properties", "brought"]:
		_level.set(field, step[field])
	root = Node2D.new()
	root.name = "Generated"
	root.y_sort_enabled = _level.y_sort_enabled
	root.set_meta(MARK, true)
	_level.add_child(root, false, Node.INTERNAL_MODE_FRONT)


func add_notes(step: Dictionary) -> void:
	_level.warnings = step.warnings
	for kind: String in step.kinds:
		kinds[kind] = true


## Empties the level's lists, so that no thing need take itself out of them.
func forget() -> void:
	for list: Array in [_level.layers, _level.rooms, _level.passages, _level.things]:
		list.clear()
	for list: Array in [_level.doors, _level.locks, _level.secrets, _level.keys, _level.markers]:
		list.clear()
	_level.start = null
	_level.size = Vector2i.ZERO
	_level.properties = {}
	_level.brought = []
	_level.warnings = []
	json = []
	while not waiting.is_empty():
		waiting.pop_back().free()


## Frees a little of it, and gives whether any was left.
func free_some() -> bool:
	if not root or root.get_child_count() == 0:
		return false
	var last := root.get_child(-1)
	if last.get_class() == "Node2D" and last.get_child_count() > 0:
		last = last.get_child(-1)
	if last is TileMapLayer and _thin_out(last as TileMapLayer):
		return true
	last.free()
	return true


func discard() -> void:
	forget()
	if not root:
		return
	_level.remove_child(root)
	# The caller may be a script in it, but not in a second one of the same frame.
	if is_instance_valid(_discarded):
		root.free()
	else:
		_discarded = root
		root.queue_free()
	root = null


## A layer's cells take far longer to free than any node.
func _thin_out(layer: TileMapLayer) -> bool:
	if layer != _thinned:
		_thinned = layer
		_cells_left = layer.get_used_cells()
	if _cells_left.size() <= CELLS_AT_ONCE:
		return false
	for _count in CELLS_AT_ONCE:
		layer.erase_cell(_cells_left.pop_back())
	layer.update_internals()
	return true
