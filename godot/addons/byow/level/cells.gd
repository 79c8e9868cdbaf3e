@tool
extends RefCounted
## Which cells of a room's scene a node covers.


## The cells of a box of this size that lies as nearly as it can as a node does.
static func box_at(place: Transform2D, size: Vector2i, tile: Vector2) -> Rect2i:
	if absf(place.x.y) > absf(place.x.x):
		size = Vector2i(size.y, size.x)
	return Rect2i(Vector2i((place.origin / tile - size / 2.0 + Vector2(0.5, 0.5)).floor()), size)


static func all_in(area: Rect2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y in range(area.position.y, area.end.y):
		for x in range(area.position.x, area.end.x):
			cells.append(Vector2i(x, y))
	return cells


## From a node's own space to that of the root of its room, which need not be in the tree.
static func transform_in(root: Node, node: Node) -> Transform2D:
	var whole := Transform2D.IDENTITY
	while node != root:
		if node is Node2D:
			whole = (node as Node2D).transform * whole
		node = node.get_parent()
	return whole


## That of a room's first layer. One within another scene counts only if it has none of its own.
static func tile_size(root: Node) -> Vector2:
	var layers := root.find_children("*", "TileMapLayer", true, false)
	var own := layers.filter(func(layer: Node) -> bool: return layer.owner == root)
	for layer: Node in [root] + own + layers:
		if layer is TileMapLayer and (layer as TileMapLayer).tile_set:
			return (layer as TileMapLayer).tile_set.tile_size
	return Vector2(16, 16)


## How far a room's layers have been moved off the grid, if they all have alike.
static func drift(root: Node) -> Vector2:
	var found := {}
	var tile := tile_size(root)
	for layer: TileMapLayer in root.find_children("*", "TileMapLayer", true, false):
		if layer.owner == root and layer.get_used_rect().has_area():
			found[transform_in(root, layer).origin.posmodv(tile)] = true
	return found.keys()[0] if found.size() == 1 and not root is TileMapLayer else Vector2.ZERO


## Has a node's outline drawn again when the editor moves it. Give it each notification.
static func keep_outline(node: Node2D, what: int) -> void:
	if what == Node.NOTIFICATION_ENTER_TREE:
		node.set_notify_transform(Engine.is_editor_hint())
	elif what == CanvasItem.NOTIFICATION_TRANSFORM_CHANGED:
		node.queue_redraw()


## Draws the cells that a node covers, if its room is being edited.
static func outline(node: Node2D, size: Vector2i, colour: Color, label: String) -> void:
	var root := node.get_tree().edited_scene_root as Node2D
	if not root or not node.owner or node.owner != root:
		return
	var tile := tile_size(root)
	var place := transform_in(root, node).translated(-drift(root))
	var cells := box_at(place, size, tile)
	var box := Rect2(Vector2(cells.position) * tile, Vector2(cells.size) * tile)
	node.draw_set_transform_matrix(place.affine_inverse())
	node.draw_rect(box, Color(colour, 0.35))
	node.draw_rect(box, colour, false)
	# A large font that is scaled down stays sharp when the view is zoomed in.
	var lettering := Transform2D(0, Vector2.ONE * tile.y / 96, 0, box.position)
	node.draw_set_transform_matrix(place.affine_inverse() * lettering)
	node.draw_string(ThemeDB.fallback_font, Vector2(4, -8), label, 0, -1, 32, colour)
