extends Sprite2D
## Covers the level, but for the rooms that the player has been in and the ways out of them.

const FADE_TIME := 0.25

@export var level: ByowLevel

var _mask: Image
var _lit := {}


func _physics_process(_delta: float) -> void:
	if not _mask or level.is_generating():
		return
	var room := level.room_at(level.cell_at(level.players[0].global_position))
	if not room:
		return
	_light(room, room.areas)
	for passage in room.passages:
		if not passage.is_hidden():
			_light(passage, passage.areas)


func _on_level_generated() -> void:
	_lit.clear()
	_mask = Image.create_empty(level.size.x, level.size.y, false, Image.FORMAT_R8)
	_mask.fill(Color.WHITE)
	texture = ImageTexture.create_from_image(_mask)
	scale = level.tile_size


func _light(place: Object, areas: Array[Rect2i]) -> void:
	if place in _lit:
		return
	_lit[place] = true
	var cells: Array[Vector2i] = []
	for area in areas:
		# Walls are three cells tall, and one thick.
		var walled := area.grow_individual(1, 3, 1, 1).intersection(
			Rect2i(Vector2i.ZERO, level.size)
		)
		for y in range(walled.position.y, walled.end.y):
			for x in range(walled.position.x, walled.end.x):
				var cell := Vector2i(x, y)
				if area.grow(1).has_point(cell) or level.ground_at(cell) == ByowLevel.Ground.WALL:
					cells.append(cell)
	create_tween().tween_method(_paint.bind(cells, _mask), 0.5, 0.0, FADE_TIME)


func _paint(shade: float, cells: Array[Vector2i], mask: Image) -> void:
	for cell in cells:
		mask.set_pixelv(cell, Color(minf(shade, mask.get_pixelv(cell).r), 0, 0))
	(texture as ImageTexture).update(_mask)
