@tool
extends RefCounted
## What the rooms' layers of one name and one TileSet are like, and what their tiles are.

const Solids := preload("solids.gd")
const FLIPS := (
	TileSetAtlasSource.TRANSFORM_FLIP_H
	| TileSetAtlasSource.TRANSFORM_FLIP_V
	| TileSetAtlasSource.TRANSFORM_TRANSPOSE
)
## In reading order.
const NEIGHBOURS: Array[TileSet.CellNeighbor] = [
	TileSet.CELL_NEIGHBOR_TOP_LEFT_CORNER,
	TileSet.CELL_NEIGHBOR_TOP_SIDE,
	TileSet.CELL_NEIGHBOR_TOP_RIGHT_CORNER,
	TileSet.CELL_NEIGHBOR_LEFT_SIDE,
	TileSet.CELL_NEIGHBOR_RIGHT_SIDE,
	TileSet.CELL_NEIGHBOR_BOTTOM_LEFT_CORNER,
	TileSet.CELL_NEIGHBOR_BOTTOM_SIDE,
	TileSet.CELL_NEIGHBOR_BOTTOM_RIGHT_CORNER,
]
const OWN: Array[String] = ["tile_map_data", "position", "script", "unique_name_in_owner"]

var path: String
var tile_set: TileSet

var _number: int
## Those of the first such layer.
var _settings := {}
var _groups: Array[StringName]
var _has_listed_terrains := false


func _init(number: int, layer_path: String, layer: TileMapLayer) -> void:
	_number = number
	path = layer_path
	tile_set = layer.tile_set
	_groups = layer.get_groups()
	for field in layer.get_property_list():
		var is_stored: bool = field.usage & PROPERTY_USAGE_STORAGE
		if is_stored and not field.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and field.name not in OWN:
			_settings[field.name] = layer.get(field.name)
	var above := layer.get_parent() as CanvasItem
	while above and _settings.texture_filter == CanvasItem.TEXTURE_FILTER_PARENT_NODE:
		_settings.texture_filter = above.texture_filter
		above = above.get_parent() as CanvasItem


## An empty layer like those.
func new_layer() -> TileMapLayer:
	var layer := TileMapLayer.new()
	for field: String in _settings:
		layer.set(field, _settings[field])
	for group in _groups:
		layer.add_to_group(group)
	return layer


## A layer's cells, and those in which it collides. It adds their tiles to the room's.
func describe(layer: TileMapLayer, shift: Vector2i, offset: Vector2, tiles: Array) -> Dictionary:
	var cells := []
	var solid := []
	var known := {}
	var used := layer.get_used_cells()
	# Godot has them in the order that they were painted.
	used.sort()
	for cell in used:
		var atlas := layer.get_cell_atlas_coords(cell)
		var source := layer.get_cell_source_id(cell)
		var tile := Vector4i(source, atlas.x, atlas.y, layer.get_cell_alternative_tile(cell))
		var flips := tile.w & FLIPS
		if not known.has(tile):
			tile.w &= ~FLIPS
			var data := _data_of(tile)
			var covered: Array[Vector2i] = []
			if data and layer.collision_enabled:
				covered = Solids.of_tile(tile_set, data, flips, offset)
			var own := _describe_tile(tile, data)
			var scene := _scene_of(tile)
			if scene:
				covered = Solids.of_scene(scene, tile_set.tile_size, offset)
				own.collides = Vector2i.ZERO in covered
			tiles.append(own)
			tile.w |= flips
			known[tile] = [tiles.size() - 1, covered]
		var at := cell + shift
		cells.append([at.x, at.y, known[tile][0], flips])
		for step: Vector2i in known[tile][1]:
			solid.append([at.x + step.x, at.y + step.y])
	if not _has_listed_terrains and tile_set.get_terrain_sets_count() > 0:
		_has_listed_terrains = true
		_add_terrains(tiles)
	return {cells = cells, solid = solid}


func _source_of(tile: Vector4i) -> TileSetSource:
	return tile_set.get_source(tile.x) if tile_set.has_source(tile.x) else null


func _scene_of(tile: Vector4i) -> PackedScene:
	var scenes := _source_of(tile) as TileSetScenesCollectionSource
	var is_there := scenes and scenes.has_scene_tile_id(tile.w)
	return scenes.get_scene_tile_scene(tile.w) if is_there else null


func _data_of(tile: Vector4i) -> TileData:
	var atlas := _source_of(tile) as TileSetAtlasSource
	var place := Vector2i(tile.y, tile.z)
	if atlas and atlas.has_tile(place) and atlas.has_alternative_tile(place, tile.w):
		return atlas.get_tile_data(place, tile.w)
	return null


func _describe_tile(tile: Vector4i, data: TileData) -> Dictionary:
	var own := {look = _number, cell = [tile.x, tile.y, tile.z, tile.w], collides = false}
	if not data:
		return own
	own.flips = (
		int(data.flip_h) * TileSetAtlasSource.TRANSFORM_FLIP_H
		+ int(data.flip_v) * TileSetAtlasSource.TRANSFORM_FLIP_V
		+ int(data.transpose) * TileSetAtlasSource.TRANSFORM_TRANSPOSE
	)
	own.collides = _settings.collision_enabled and not Solids.polygons(tile_set, data).is_empty()
	if data.terrain_set >= 0 and data.terrain >= 0:
		var terrain := {numbers = [data.terrain_set, data.terrain], joins = 0, heeds = 0}
		for bit in NEIGHBOURS.size():
			if data.is_valid_terrain_peering_bit(NEIGHBOURS[bit]):
				terrain.heeds |= 1 << bit
				if data.get_terrain_peering_bit(NEIGHBOURS[bit]) == data.terrain:
					terrain.joins |= 1 << bit
		own.terrain = terrain.merged({weight = int(minf(data.probability, 1000) * 1000)})
	return own


## Corridors need tiles that no room has.
func _add_terrains(tiles: Array) -> void:
	for source_index in tile_set.get_source_count():
		var id := tile_set.get_source_id(source_index)
		var source := tile_set.get_source(id)
		for index in source.get_tiles_count():
			var place := source.get_tile_id(index)
			for number in source.get_alternative_tiles_count(place):
				var tile := Vector4i(
					id, place.x, place.y, source.get_alternative_tile_id(place, number)
				)
				var data := _data_of(tile)
				if data and data.terrain >= 0:
					tiles.append(_describe_tile(tile, data))
