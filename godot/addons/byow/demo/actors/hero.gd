extends "fighter.gd"
## The player.

## There is something to tell the player.
signal noticed(news: String)

const Camera := preload("../effects/camera.gd")
const DASH_SPEED := 280.0
const DASH_TIME := 0.3
## The seconds at the start of a swing in which it cuts.
const CUT_TIME := 0.12

var coins := 0
var keys := 0
var strength := 1
var max_hearts := 0

@onready var camera: Camera = $Camera
@onready var _sword: Area2D = $Sword
@onready var _swing: AnimationPlayer = $Animation
@onready var _dash_rest: Timer = $DashRest
@onready var _dust: CPUParticles2D = $Dust
@onready var _at_first := {
	coins = coins, keys = keys, strength = strength, speed = speed, max_hearts = hearts
}


func _physics_process(delta: float) -> void:
	var direction := Input.get_vector(&"demo_left", &"demo_right", &"demo_up", &"demo_down")
	if Input.is_action_just_pressed(&"demo_dash") and _dash_rest.is_stopped():
		_dash(direction if direction else _sword.transform.x)
	_walk(direction, delta)
	_wield(direction)
	_sprite.flip_h = _sword.scale.y < 0
	_sprite.self_modulate.a = 0.5 if _safe_for > 0 and fmod(_safe_for, 0.16) < 0.08 else 1.0
	_dust.emitting = _push != Vector2.ZERO


func reset() -> void:
	for stat: StringName in _at_first:
		set(stat, _at_first[stat])
	hearts = max_hearts
	_push = Vector2.ZERO


func gain(stat: StringName, amount: int) -> void:
	set(stat, get(stat) + amount)
	if stat == &"max_hearts":
		hearts = max_hearts


func hurt(damage: int, from: Vector2) -> bool:
	var landed := super(damage, from)
	if landed:
		camera.shake(5.0)
	return landed


func _dash(direction: Vector2) -> void:
	_push = direction * DASH_SPEED
	_safe_for = maxf(_safe_for, DASH_TIME)
	_dash_rest.start()


func _wield(direction: Vector2) -> void:
	if not _swing.is_playing():
		var clicked := Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT)
		var aim := get_local_mouse_position() if clicked else direction
		if aim:
			_sword.rotation = aim.angle()
			_sword.scale.y = -1 if aim.x < 0 else 1
		if clicked or Input.is_action_pressed(&"demo_strike"):
			_swing.play(&"swing")
	elif _swing.current_animation_position < CUT_TIME:
		# Foes, urns, chests and cracks are on the layer that the sword looks at.
		for body in _sword.get_overlapping_bodies():
			if body.hurt(strength, global_position):
				camera.shake(2.0)
