extends Sprite2D
## Shows a door or a lock. The level does the colliding.

@onready var _gate := ByowThing.of(self) as ByowGate


func _ready() -> void:
	frame = 1 if _gate.facing.x else 0
	# A gate is as thick as its wall, and the bars stand at the foot of that.
	position.y += _gate.bounds.size.y * _gate.level.tile_size.y / 2.0
	scale.y = 1 if _gate.is_shut else 0
	_gate.changed.connect(_on_gate_changed)


func _on_gate_changed() -> void:
	create_tween().tween_property(self, "scale:y", 1.0 if _gate.is_shut else 0.0, 0.15)
