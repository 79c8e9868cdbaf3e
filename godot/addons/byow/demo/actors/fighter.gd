extends CharacterBody2D
## What the hero and the foes share: walking, and being hurt.

signal died

const KNOCKBACK := 190.0
const FRICTION := 800.0
const FLASH := Color(6, 6, 6)
## The pixels walked in each frame of the sprite.
const STRIDE := 8.0

@export var hearts := 1
## In pixels a second.
@export var speed := 40.0
## The heavier it is, the less it is knocked back.
@export var weight := 1.0
## The seconds after a blow in which it cannot be hurt again.
@export var recovery := 0.2

var _push := Vector2.ZERO
var _safe_for := 0.0
var _walked := 0.0

@onready var _sprite: Sprite2D = $Sprite
@onready var _sparks: CPUParticles2D = $Sparks


## Returns whether the blow landed.
func hurt(damage: int, from: Vector2) -> bool:
	if _safe_for > 0 or hearts <= 0:
		return false
	hearts = maxi(hearts - damage, 0)
	_safe_for = recovery
	_push += from.direction_to(global_position) * KNOCKBACK / weight
	_sparks.restart()
	create_tween().tween_property(_sprite, "modulate", Color.WHITE, 0.12).from(FLASH)
	if hearts == 0:
		died.emit()
	return true


func _walk(direction: Vector2, delta: float) -> void:
	velocity = _push if _push else direction * speed
	move_and_slide()
	_push = _push.move_toward(Vector2.ZERO, FRICTION * delta)
	_safe_for -= delta
	_walked = _walked + velocity.length() * delta if velocity else 0.0
	_sprite.frame = ceili(_walked / STRIDE) % _sprite.hframes
	if absf(direction.x) > 0.1:
		_sprite.flip_h = direction.x < 0
