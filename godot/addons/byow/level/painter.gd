@tool
extends RefCounted
## Takes the steps that paint a level.

const Project := preload("project.gd")
const Site := preload("site.gd")

var _level: ByowLevel
var _site: Site
var _project: Project
## Layers and groups, as the steps number them.
var _nodes: Array[Node2D] = []


func _init(level: ByowLevel, site: Site, project: Project) -> void:
	_level = level
	_site = site
	_project = project


static func new_sprite(fields: Dictionary, project: Project) -> Sprite2D:
	var sprite := Sprite2D.new()
	sprite.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	project.apply(sprite, fields)
	return sprite


func add_group(step: Dictionary) -> void:
	var group := Node2D.new()
	group.y_sort_enabled = _level.y_sort_enabled
	_project.apply(group, step.fields)
	_add(group, step)


func add_layer(step: Dictionary) -> void:
	var layer: TileMapLayer
	if step.look == null:
		layer = TileMapLayer.new()
		layer.collision_enabled = false
		layer.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
		# Otherwise Godot draws them a square at a time, and a tree may cover the one before it.
		layer.y_sort_enabled = step.overhangs
		_project.apply(layer, step.fields.merged({tile_set = step.tile_set}))
	else:
		layer = _project.reader.looks[step.look].new_layer()
		layer.position = step.fields.get("position", Vector2.ZERO)
	# Two meshes in one place would not join.
	layer.navigation_enabled = layer.navigation_enabled and not _level.navigation
	_level.layers.append(layer)
	_add(layer, step)


func add_sprites(step: Dictionary) -> void:
	for fields: Dictionary in step.sprites:
		_nodes[step.layer].add_child(new_sprite(fields, _project))


func add_cells(step: Dictionary, is_hurried: bool) -> void:
	var layer := _nodes[step.layer] as TileMapLayer
	_set_cells(layer, step.cells)
	# Godot would do this for all of them at the end of the frame, where it cannot be shared out.
	if not is_hurried:
		layer.update_internals()


func add_secret(step: Dictionary) -> void:
	for change: Dictionary in step.changes:
		change.layer = _nodes[change.layer]
	for secret in _level.passages[step.passage].secrets:
		secret.changed.connect(_repaint.bind(secret, step.changes))


func _add(node: Node2D, step: Dictionary) -> void:
	if step.name:
		node.name = step.name.get_file().validate_node_name()
	(_site.root if step.parent == null else _nodes[step.parent]).add_child(node, true)
	_nodes.append(node)


static func _repaint(secret: ByowSecret, changes: Array) -> void:
	for change: Dictionary in changes:
		if is_instance_valid(change.layer):
			_set_cells(change.layer, change.shut if secret.is_shut else change.open)


static func _set_cells(layer: TileMapLayer, all: PackedInt32Array) -> void:
	for at in range(0, all.size(), 6):
		var atlas := Vector2i(all[at + 3], all[at + 4])
		layer.set_cell(Vector2i(all[at], all[at + 1]), all[at + 2], atlas, all[at + 5])
