extends Node
## Shuts the hero in with the foes of a room, until they are dead.

const Foe := preload("actors/foe.gd")
const Hero := preload("actors/hero.gd")


func _on_level_room_entered(room: ByowRoom, hero: Hero) -> void:
	for foe in _foes_in(room):
		if not foe.hero:
			room.shut()
			hero.camera.shake(2.0)
			foe.wake(hero)
			foe.died.connect(_on_foe_died.bind(room))


func _on_foe_died(room: ByowRoom) -> void:
	if _foes_in(room).is_empty():
		room.open()


func _foes_in(room: ByowRoom) -> Array[Foe]:
	var foes: Array[Foe] = []
	for thing in room.things:
		var foe := thing.content as Foe
		if foe and foe.hearts > 0:
			foes.append(foe)
	return foes
