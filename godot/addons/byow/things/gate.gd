@tool
class_name ByowGate
extends ByowThing
## A thing that lies across a passage. While it is shut, it collides and paths go round it.

## It has been opened or shut.
signal changed

## It is null on a map that has no passages.
var passage: ByowPassage
## The way through it: out of a door's room, or along a one-way door.
var facing := Vector2i.ZERO
var is_shut := false:
	set(value):
		if value != is_shut:
			is_shut = value
			changed.emit()


func open() -> void:
	is_shut = false


func shut() -> void:
	is_shut = true


func _leave() -> void:
	open()
	super()
