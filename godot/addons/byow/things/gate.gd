@tool
class_name ByowGate
extends ByowThing
## A thing that lies across a passage. While it is shut, it collides and paths go round it.

## It has been opened or shut.
signal changed

## It is null on a map that has no passages.
var passage: ByowPassage
## The way through it: out of a door's room, or along a one-way door.
var facing := Vector2i.ZERO
var is_shut := false:
	set(value):
		if value != is_shut:
			is_shut = value
			# Bodies cannot be changed from a physics signal, which is where gates are opened.
			if is_inside_tree():
				_fit_body.call_deferred()
			changed.emit()

## Most doors are never shut, and never get one.
var _body: StaticBody2D


func _enter_tree() -> void:
	_fit_body()


func open() -> void:
	is_shut = false


func shut() -> void:
	is_shut = true


## The level calls this for each secret door of its passage.
func go_by(secret: ByowGate) -> void:
	secret.changed.connect(_on_secret_changed.bind(secret))
	_on_secret_changed(secret)


## It would give the secret away.
func _on_secret_changed(secret: ByowGate) -> void:
	visible = not secret.is_shut


func _leave() -> void:
	open()
	super()


func _fit_body() -> void:
	if not _body and level and (is_shut or kind == "one-way"):
		var size := Vector2(bounds.size * level.tile_size)
		var shape := RectangleShape2D.new()
		shape.size = size if facing.x == 0 else Vector2(size.y, size.x)
		_body = StaticBody2D.new()
		_body.collision_mask = 0
		# A shape that is one-way stops what comes down on it.
		_body.rotation = Vector2.UP.angle_to(facing)
		_body.shape_owner_add_shape(_body.create_shape_owner(_body), shape)
		_body.shape_owner_set_one_way_collision_margin(0, 1.0)
		add_child(_body)
	if _body:
		_body.collision_layer = level.collision_layer if is_shut or kind == "one-way" else 0
		_body.shape_owner_set_one_way_collision(0, not is_shut)
