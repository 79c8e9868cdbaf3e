@tool
extends Node2D
## What a test can call: checks, and ways to make rooms, plans and levels.

const Tiles := preload("tiles.gd")
const STARTER := "res://starter/dungeon.toml"
const HEAD := "version = 2\nstart = 'a'\ngoal = 'b'\n"
const BOX: Array[String] = [
	"###+###",
	"#.....#",
	"#.....#",
	"+.....+",
	"#.....#",
	"#.....#",
	"###+###",
]

## The test's own.
var folder: String
var checks := 0
var faults := 0
var tile_set := Tiles.make()


func check(is_right: bool, what: Variant = "") -> void:
	checks += 1
	faults += int(not is_right)
	if not is_right and faults <= 3:
		push_error("a check failed: %s" % [what])


func equal(found: Variant, expected: Variant) -> void:
	check(found == expected, "%s, not %s" % [found, expected])


## What the command prints.
func byow(arguments: String) -> String:
	var output := []
	var words := arguments.replace("res://", ProjectSettings.globalize_path("res://")).split(" ")
	equal(OS.execute(OS.get_environment("BYOW"), words, output), 0)
	return output[0]


func write(path: String, text: String) -> String:
	DirAccess.make_dir_recursive_absolute((folder + path).get_base_dir())
	FileAccess.open(folder + path, FileAccess.WRITE).store_string(text)
	return folder + path


## A scene's root, from rows of `#`, `.`, `^` and `+`, whose top left cell is at a corner.
func room(rows: Array[String], corner := Vector2i.ZERO, walls := "Stone") -> Node2D:
	var root := Node2D.new()
	for title: String in ["Ground", "Pits", walls]:
		var layer := TileMapLayer.new()
		layer.tile_set = tile_set
		put(root, layer, title)
	for y in rows.size():
		for x in rows[y].length():
			var cell := corner + Vector2i(x, y)
			var index: int = {".": 0, "^": 1, "#": 2, "+": 2}.get(rows[y][x], -1)
			if index >= 0:
				var tile: Vector2i = [Tiles.FLOOR, Tiles.PIT, Tiles.WALL][index]
				(root.get_child(index) as TileMapLayer).set_cell(cell, 0, tile)
			if rows[y][x] == "+":
				put(root, ByowSocket.new(), "Socket%d_%d" % [x, y], cell).size = Vector2i.ONE
	return root


## Adds a node to a room, in the middle of a cell if one is given.
func put(parent: Node, node: Node, title: String, cell: Variant = null) -> Variant:
	node.name = title
	parent.add_child(node)
	node.owner = parent.owner if parent.owner else parent
	if cell != null:
		node.position = Vector2(cell) * 16 + Vector2(8, 8)
	return node


func packed(root: Node) -> PackedScene:
	var scene := PackedScene.new()
	root.name = "Root"
	scene.pack(root)
	root.free()
	return scene


## It frees the root.
func save(root: Node, path := "rooms/box.tscn") -> void:
	DirAccess.make_dir_recursive_absolute((folder + path).get_base_dir())
	equal(ResourceSaver.save(packed(root), folder + path), OK)


func level_at(plan: String, level_seed := 0) -> ByowLevel:
	var level := ByowLevel.new()
	level.plan = plan
	level.seed = level_seed
	level.generate_on_ready = false
	level.failed.connect(func(_message: String) -> void: pass)
	add_child(level)
	return level


## Of a plan whose rooms are in the test's folder `rooms`.
func level_of(links := "{ rooms = ['a', 'b'] }", more := "") -> ByowLevel:
	var text := HEAD + "templates = 'rooms'\nlinks = [%s]\n%s" % [links, more]
	return level_at(write("plan.toml", text))


func made(level: ByowLevel) -> ByowLevel:
	check(level.generate(), level.error)
	return level


func cells_of(level: ByowLevel) -> Array[Vector2i]:
	return ByowSocket.Cells.all_in(Rect2i(Vector2i.ZERO, level.size))


## Until physics and navigation know of what has changed.
func settle() -> void:
	for _frame in 6:
		await get_tree().physics_frame
		OS.delay_msec(2)


func collides(level: ByowLevel, cell: Vector2i) -> bool:
	var query := PhysicsPointQueryParameters2D.new()
	query.position = level.position_of(cell) + Vector2(0.3, 0.1)
	return not get_world_2d().direct_space_state.intersect_point(query, 1).is_empty()


func path_between(level: ByowLevel, from: Vector2i, to: Vector2i) -> PackedVector2Array:
	var ends := [level.position_of(from), level.position_of(to)]
	return NavigationServer2D.map_get_path(get_world_2d().navigation_map, ends[0], ends[1], true)


func leads(level: ByowLevel, from: Vector2i, to: Vector2i) -> bool:
	var path := path_between(level, from, to)
	return not path.is_empty() and path[-1].distance_to(level.position_of(to)) < 1


## Each cell's tiles, from the bottom up.
func picture(level: ByowLevel) -> Array:
	var tiles_at := func(cell: Vector2i) -> Array:
		var tile_in := func(layer: TileMapLayer) -> Array:
			return [layer.get_cell_atlas_coords(cell), layer.get_cell_alternative_tile(cell)]
		return level.layers.map(tile_in)
	return cells_of(level).map(tiles_at)
