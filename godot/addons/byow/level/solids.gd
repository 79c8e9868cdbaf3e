@tool
extends RefCounted
## Which cells a tile or a body makes solid: those whose inner half its shapes touch.

const Cells := preload("cells.gd")
## No room is larger, so a shape is not followed farther from its middle.
const FARTHEST := 128


static func polygons(tile_set: TileSet, data: TileData) -> Array[PackedVector2Array]:
	var all: Array[PackedVector2Array] = []
	for layer in tile_set.get_physics_layers_count():
		for index in data.get_collision_polygons_count(layer):
			if data.get_collision_polygon_points(layer, index).size() > 2:
				all.append(data.get_collision_polygon_points(layer, index))
	return all


## As steps from its own cell, which any shape at all makes solid unless its layer is offset.
static func of_tile(
	tile_set: TileSet, data: TileData, flips: int, offset: Vector2
) -> Array[Vector2i]:
	var tile := Vector2(tile_set.tile_size)
	var place := Transform2D.IDENTITY
	if flips & TileSetAtlasSource.TRANSFORM_TRANSPOSE:
		place = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	var across := -1 if flips & TileSetAtlasSource.TRANSFORM_FLIP_H else 1
	var down := -1 if flips & TileSetAtlasSource.TRANSFORM_FLIP_V else 1
	place = place.scaled(Vector2(across, down)).translated(tile / 2 + offset)
	var cells := {}
	for polygon in polygons(tile_set, data):
		if offset == Vector2.ZERO:
			cells[Vector2i.ZERO] = true
		_add_polygon(cells, place * polygon, tile)
	return _listed(cells)


## As steps from the cell that has it as a tile.
static func of_scene(scene: PackedScene, tile: Vector2, offset: Vector2) -> Array[Vector2i]:
	var cell := Node2D.new()
	var middle := Node2D.new()
	middle.position = tile / 2 + offset
	cell.add_child(middle)
	middle.add_child(scene.instantiate())
	var cells: Array[Vector2i] = []
	for body: StaticBody2D in cell.find_children("*", "StaticBody2D", true, false):
		cells.append_array(of_body(cell, body, tile))
	cell.free()
	return cells


static func of_body(root: Node, body: StaticBody2D, tile: Vector2) -> Array[Vector2i]:
	var cells := {}
	var probe := RectangleShape2D.new()
	probe.size = tile / 2
	for child in body.get_children() if body.collision_layer != 0 else []:
		var place := Cells.transform_in(root, child)
		var drawn := child as CollisionPolygon2D
		var holder := child as CollisionShape2D
		if drawn and not drawn.disabled and drawn.polygon.size() > 2:
			_add_polygon(cells, place * drawn.polygon, tile)
		elif holder and holder.shape and not holder.disabled:
			for cell in _cells_round(place * holder.shape.get_rect(), tile):
				var middle := Transform2D(0, (Vector2(cell) + Vector2(0.5, 0.5)) * tile)
				if holder.shape.collide(place, probe, middle):
					cells[cell] = true
			# However small it is, it is somewhere.
			if cells.is_empty():
				cells[Vector2i((place.origin / tile).floor())] = true
	return _listed(cells)


static func _add_polygon(cells: Dictionary, polygon: PackedVector2Array, tile: Vector2) -> void:
	var box := Rect2(polygon[0], Vector2.ZERO)
	for point in polygon:
		box = box.expand(point)
	var inner: PackedVector2Array = [Vector2(1, 1), Vector2(3, 1), Vector2(3, 3), Vector2(1, 3)]
	for cell in _cells_round(box, tile):
		var probe := Transform2D(0, tile / 4, 0, Vector2(cell) * tile) * inner
		if not cells.has(cell) and not Geometry2D.intersect_polygons(polygon, probe).is_empty():
			cells[cell] = true


static func _cells_round(box: Rect2, tile: Vector2) -> Array[Vector2i]:
	var first := Vector2i((box.position / tile).floor())
	var all := Rect2i(first, Vector2i((box.end / tile).ceil()) - first)
	return Cells.all_in(all.intersection(Rect2i(all.get_center(), Vector2i.ZERO).grow(FARTHEST)))


static func _listed(cells: Dictionary) -> Array[Vector2i]:
	var all: Array[Vector2i] = []
	all.assign(cells.keys())
	return all
