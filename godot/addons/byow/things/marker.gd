@tool
class_name ByowMarker
extends ByowThing
## A thing of your own: one that you have put in a room, or that a spawn table has.
##
## In a room's scene, the kinds [code]start[/code], [code]key[/code], [code]exit[/code],
## [code]stairs-down[/code] and [code]stairs-up[/code] say where those go.

const Cells := preload("../level/cells.gd")
const COLOUR := Color("6fd3ff")

## In cells.
@export var size := Vector2i.ONE:
	set(value):
		size = value.max(Vector2i.ONE)
		queue_redraw()
## Whether a way may lead over it.
@export var walkable := false


func _notification(what: int) -> void:
	Cells.keep_outline(self, what)


func _draw() -> void:
	if Engine.is_editor_hint():
		Cells.outline(self, size, COLOUR, kind)


func _get_configuration_warnings() -> PackedStringArray:
	return ["Give it a kind, such as chest."] if kind.is_empty() else []
