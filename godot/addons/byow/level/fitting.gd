@tool
extends RefCounted
## What has to be done to an instance of a room's scene, for it to lie in a level.

const Cells := preload("cells.gd")
const Upright := preload("upright.gd")

## Those whose tiles go to the level's.
var layers: Array[NodePath] = []
var drift: Vector2

## Plain nodes that only hold others. What is under one would not move with its room.
var _folders: Array[NodePath] = []


func _init(root: Node2D) -> void:
	drift = Cells.drift(root)
	for node in root.find_children("*", "", true, false):
		if node.get_class() == "Node" and not node.get_script():
			if not node.find_children("*", "CanvasItem", true, false).is_empty():
				_folders.append(root.get_path_to(node))


func join_up(root: Node2D) -> void:
	for folder in _found(root, _folders):
		var flat := Node2D.new()
		flat.y_sort_enabled = root.y_sort_enabled
		flat.name = folder.name
		flat.unique_name_in_owner = folder.unique_name_in_owner
		folder.replace_by(flat, true)
		folder.free()


## `unused` has the paths of the sockets and places that its room has no use for.
func fit(root: Node2D, place: Transform2D, unused: Array) -> void:
	root.transform = place.translated_local(-drift)
	join_up(root)
	for layer in _found(root, layers):
		layer.call("clear")
	for node in _found(root, unused):
		node.free()
	Upright.keep_in(root)


## The scene may have been edited since it was read.
static func _found(root: Node, paths: Array) -> Array[Node]:
	var nodes: Array[Node] = []
	nodes.assign(paths.filter(root.has_node).map(root.get_node))
	return nodes
