@tool
class_name ByowThing
extends Marker2D
## Something in a level, at the middle of its cells. Free it to take it out.

## Which scene of [member ByowLevel.scenes] it shows.
@export var kind := "":
	set(value):
		kind = value
		queue_redraw()
## Text, numbers and booleans, by name.
@export var properties := {}

var level: ByowLevel
## Its cells in the level.
var bounds := Rect2i()
## It is null in a passage.
var room: ByowRoom
## Its scene, or else its sprites.
var content: Node
## Of stairs, if both ends are in the level.
var other_end: ByowThing

var _lists: Array[Array] = []


func _notification(what: int) -> void:
	# The level's own list is emptied before all of it is freed.
	if what == NOTIFICATION_PREDELETE and not _lists.is_empty() and self in _lists[0]:
		_leave()


## Adds it to a list, which it leaves when it is freed.
func list_in(list: Array) -> void:
	list.append(self)
	_lists.append(list)


func _leave() -> void:
	for list in _lists:
		list.erase(self)


## The thing that a node is a part of, or null.
static func of(node: Node) -> ByowThing:
	while node and not node is ByowThing:
		node = node.get_parent()
	return node as ByowThing
