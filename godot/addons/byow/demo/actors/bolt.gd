extends "hazard.gd"
## Fire that flies straight until it hits something.

const SPEED := 85.0

var direction := Vector2.RIGHT


func _physics_process(delta: float) -> void:
	super(delta)
	global_position += direction * SPEED * delta
	if has_overlapping_bodies():
		queue_free()
