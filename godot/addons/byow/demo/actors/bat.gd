extends "foe.gd"
## It is quick, but cannot fly straight.


func _steer() -> Vector2:
	return super().rotated(sin(_clock * 5) * 1.2)
