extends "foe.gd"
## It walks up to the hero, and lunges.


func _steer() -> Vector2:
	if _clock > 1.2 and _to_hero().length() < 48:
		_wind_up(0.5, _lunge.bind(280))
	return super()
