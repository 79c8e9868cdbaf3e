extends StaticBody2D
## Gives a secret door away, and opens it when struck.

@onready var _secret := ByowThing.of(self) as ByowSecret
@onready var _sprite: Sprite2D = $Sprite
@onready var _rubble: CPUParticles2D = $Rubble


func _ready() -> void:
	_secret.changed.connect(_on_secret_opened)
	# The door faces out of its room, and the top of a wall is narrower than its cell.
	position -= _secret.facing * 3.0


func hurt(_damage: int, _from: Vector2) -> bool:
	_secret.open()
	return true


func _on_secret_opened() -> void:
	collision_layer = 0
	_sprite.hide()
	_rubble.restart()
