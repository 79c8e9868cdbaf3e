@tool
class_name ByowRoom
extends Node2D
## A room of a level, at the middle of its bounds.

## A player is in it, and clear of its doors.
signal entered(player: Node2D)
## A player has left it.
signal exited(player: Node2D)

var level: ByowLevel
## Its index in [member ByowLevel.rooms].
var id := 0
## As the plan has it.
var room_name := ""
var template := ""
## The fewest passages from the start.
var depth := 0
var storey := 1
var properties := {}
## The cells round it, with its walls.
var bounds := Rect2i()
## The cells of its floor.
var areas: Array[Rect2i] = []
var doors: Array[ByowDoor] = []
var passages: Array[ByowPassage] = []
var things: Array[ByowThing] = []
## Its scene, if it was made from one.
var content: Node2D
## Whether it can be reached only through a secret door.
var is_secret := false
## Whether a player has entered it.
var visited := false


## The room that a node is a part of, or null.
static func of(node: Node) -> ByowRoom:
	while node and not node is ByowRoom:
		node = node.get_parent()
	return node as ByowRoom


## Shuts all its doors, as for a fight.
func shut() -> void:
	for door in doors:
		door.shut()


## Opens all its doors. Locks and secret doors stay as they are.
func open() -> void:
	for door in doors:
		door.open()
