extends "foe.gd"
## The boss takes three attacks in turn, and faster as he weakens.

var _attacks: Array[Callable] = [_fan.bind(14, TAU / 14), _lunge.bind(400), _fan.bind(5, 0.25)]

@onready var _health: ProgressBar = $Health


func _process(_delta: float) -> void:
	_health.value = hearts


func _steer() -> Vector2:
	if _clock > lerpf(0.5, 1.4, _health.ratio):
		_attacks.push_back(_attacks.pop_front())
		_wind_up(0.6, _attacks.back())
	return super()


func _fan(bolts: int, spacing: float) -> void:
	hero.camera.shake(3.0)
	for index in bolts:
		_shoot(_to_hero().rotated((index - (bolts - 1) / 2.0) * spacing))
