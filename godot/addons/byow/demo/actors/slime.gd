extends "foe.gd"
## It hops, and rests.


func _steer() -> Vector2:
	return super() if fmod(_clock, 1.0) < 0.5 else Vector2.ZERO
