extends Sprite2D
## Covers the level, but for the rooms that the player has been in and the ways out of them.

const FADE_TIME := 0.25

@export var level: ByowLevel

## A pixel for each cell, which is white where it is dark.
var _mask: Image
var _lit := {}


func _physics_process(_delta: float) -> void:
	var room := level.room_at(level.cell_at(level.players[0].global_position))
	if room and not level.is_generating():
		_light(room.areas)
		for passage in room.passages:
			if not passage.is_hidden():
				_light(passage.areas)


func _on_level_generated() -> void:
	_lit.clear()
	_mask = Image.create_empty(level.size.x, level.size.y, false, Image.FORMAT_R8)
	_mask.fill(Color.WHITE)
	texture = ImageTexture.create_from_image(_mask)
	scale = level.tile_size


func _light(areas: Array[Rect2i]) -> void:
	for area in areas:
		if area not in _lit:
			_lit[area] = true
			# Walls are one cell thick, and three tall.
			var walled := area.grow_individual(1, 3, 1, 1)
			create_tween().tween_method(_shade.bind(walled), 0.5, 0.0, FADE_TIME)


func _shade(darkness: float, area: Rect2i) -> void:
	area = area.intersection(Rect2i(Vector2i.ZERO, _mask.get_size()))
	for y in range(area.position.y, area.end.y):
		for x in range(area.position.x, area.end.x):
			_mask.set_pixel(x, y, Color(minf(darkness, _mask.get_pixel(x, y).r), 0, 0))
	(texture as ImageTexture).update(_mask)
