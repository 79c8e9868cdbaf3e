@tool
extends RefCounted
## A TileSet for rooms to be painted in.

const FLOOR := Vector2i(0, 0)
const WALL := Vector2i(1, 0)
const PIT := Vector2i(2, 0)
## It does not collide.
const HEDGE := Vector2i(3, 0)
const SIDES: Array[TileSet.CellNeighbor] = [
	TileSet.CELL_NEIGHBOR_TOP_SIDE,
	TileSet.CELL_NEIGHBOR_LEFT_SIDE,
	TileSet.CELL_NEIGHBOR_BOTTOM_SIDE,
	TileSet.CELL_NEIGHBOR_RIGHT_SIDE,
]


## Its second row is a terrain of walls, whose columns have a bit for each side that joins.
static func make() -> TileSet:
	var tile_set := TileSet.new()
	tile_set.add_physics_layer()
	tile_set.add_terrain_set()
	tile_set.set_terrain_set_mode(0, TileSet.TERRAIN_MODE_MATCH_SIDES)
	tile_set.add_terrain(0)
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(256, 32, false, Image.FORMAT_L8))
	tile_set.add_source(atlas, 0)
	for tile: Vector2i in [FLOOR, WALL, PIT, HEDGE]:
		atlas.create_tile(tile)
	_make_solid(atlas.get_tile_data(WALL, 0))
	for joins in 16:
		atlas.create_tile(Vector2i(joins, 1))
		var data := atlas.get_tile_data(Vector2i(joins, 1), 0)
		data.terrain_set = 0
		data.terrain = 0
		for bit in 4:
			data.set_terrain_peering_bit(SIDES[bit], 0 if joins & 1 << bit else -1)
		_make_solid(data)
	return tile_set


static func _make_solid(data: TileData) -> void:
	var square := [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	data.add_collision_polygon(0)
	data.set_collision_polygon_points(0, 0, square)
