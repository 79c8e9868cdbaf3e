@tool
class_name ByowSocket
extends Marker2D
## A place in a room's wall where a door may be.
##
## Drag it over the wall. Its children are kept only in the rooms where it gets a door.

enum Way { BOTH, IN, OUT }

const Cells := preload("level/cells.gd")
const COLOUR := Color("f7bb42")

## In cells: the door's width, and the wall's thickness.
@export var size := Vector2i(2, 1):
	set(value):
		size = value.max(Vector2i.ONE)
		queue_redraw()
## It meets only a socket of the same type.
@export var type := ""
## Whether it is only for a link that leads into the room, or out of it.
@export var way := Way.BOTH


func _notification(what: int) -> void:
	Cells.keep_outline(self, what)


func _draw() -> void:
	if Engine.is_editor_hint():
		Cells.outline(self, size, COLOUR, type)
