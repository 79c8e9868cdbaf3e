extends Camera2D
## Zooms by a whole number, which keeps pixels square, and shakes.

## The least that is in view, in pixels of the art.
const VIEW := Vector2(340, 210)
const SETTLING := 20.0

var _shaking := 0.0


func _process(delta: float) -> void:
	var fit := get_viewport_rect().size / VIEW
	zoom = Vector2.ONE * maxf(floorf(minf(fit.x, fit.y)), 1)
	_shaking = move_toward(_shaking, 0, SETTLING * delta)
	offset = Vector2.from_angle(randf() * TAU) * _shaking


func shake(pixels: float) -> void:
	_shaking = maxf(_shaking, pixels)
