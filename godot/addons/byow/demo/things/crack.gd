extends StaticBody2D
## Gives a secret door away, and opens it when struck.

## The top of a wall is narrower than its cell.
const NUDGE := Vector2(3, 3)

@onready var _secret := ByowThing.of(self) as ByowSecret
@onready var _sprite: Sprite2D = $Sprite
@onready var _rubble: CPUParticles2D = $Rubble


func _ready() -> void:
	_secret.changed.connect(_on_secret_opened)
	# The door may go through two walls, and the crack is in that of the known room.
	var first := _secret.level.position_of(_secret.bounds.position) - NUDGE
	var last := _secret.level.position_of(_secret.bounds.end - Vector2i.ONE) + NUDGE
	global_position = _secret.passage.rooms[0].global_position.clamp(first, last)


func hurt(_damage: int, _from: Vector2) -> bool:
	_secret.open()
	return true


func _on_secret_opened() -> void:
	collision_layer = 0
	_sprite.hide()
	_rubble.restart()
