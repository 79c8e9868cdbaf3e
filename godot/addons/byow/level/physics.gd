@tool
extends RefCounted
## Bodies, and the parts of the mesh that paths are found on.


## Whether a scene's root is a StaticBody2D.
static func stands_still(scene: PackedScene) -> bool:
	var state := scene.get_state()
	if state.get_node_count() == 0:
		return false
	var base := state.get_node_instance(0)
	return stands_still(base) if base else state.get_node_type(0) == &"StaticBody2D"


static func add(step: Dictionary, level: ByowLevel, parent: Node) -> void:
	if step.step == "body":
		var layer := level.pit_layer if step.is_pit else level.collision_layer
		parent.add_child(body(step.areas, level.tile_size, layer))
		return
	var way: Node2D = _region(step.polygons) if step.step == "region" else _link(step)
	var gates: Array = step.gates.map(func(index: int) -> ByowThing: return level.things[index])
	for gate: ByowGate in gates:
		# A signal takes one function only once, whatever is bound to it.
		gate.changed.connect(func() -> void: _switch(way, gates))
	_switch(way, gates)
	parent.add_child(way)


## Its shapes are in the level's space.
static func body(areas: Array, tile: Vector2, layer: int) -> StaticBody2D:
	var solid := StaticBody2D.new()
	solid.collision_layer = layer
	solid.collision_mask = 0
	for area: Rect2 in areas:
		var shape := RectangleShape2D.new()
		shape.size = area.size * tile
		var holder := solid.create_shape_owner(solid)
		solid.shape_owner_add_shape(holder, shape)
		solid.shape_owner_set_transform(holder, Transform2D(0, area.get_center() * tile))
	return solid


static func _switch(way: Node2D, gates: Array) -> void:
	var is_shut := func(gate: Variant) -> bool: return is_instance_valid(gate) and gate.is_shut
	way.set("enabled", not gates.any(is_shut))


static func _region(outlines: Array) -> NavigationRegion2D:
	var mesh := NavigationPolygon.new()
	var corners := PackedVector2Array()
	for outline: PackedVector2Array in outlines:
		mesh.add_polygon(range(corners.size(), corners.size() + outline.size()))
		corners.append_array(outline)
	mesh.vertices = corners
	var region := NavigationRegion2D.new()
	region.navigation_polygon = mesh
	region.use_edge_connections = false
	return region


static func _link(step: Dictionary) -> NavigationLink2D:
	var link := NavigationLink2D.new()
	link.bidirectional = false
	link.start_position = step.from
	link.end_position = step.to
	return link
