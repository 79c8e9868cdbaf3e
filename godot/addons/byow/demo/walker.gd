extends CharacterBody2D
## The least that a player needs. Drop it in your scene, and add it to the level's players.

## In pixels a second.
@export var speed := 90.0

@onready var _sprite: Sprite2D = $Sprite


func _physics_process(_delta: float) -> void:
	velocity = speed * Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	move_and_slide()
	_sprite.frame = int(Time.get_ticks_msec() / 100.0) % _sprite.hframes if velocity else 0
	if velocity.x:
		_sprite.flip_h = velocity.x < 0
