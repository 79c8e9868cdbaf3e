extends "foe.gd"
## It keeps its distance, and throws fire.


func _steer() -> Vector2:
	if _clock > 1.6:
		_wind_up(0.6, func() -> void: _shoot(_to_hero()))
	var distance := _to_hero().length()
	if distance < 50:
		return -_to_hero().normalized()
	return super() if distance > 80 else Vector2.ZERO
