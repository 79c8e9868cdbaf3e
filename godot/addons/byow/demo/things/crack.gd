extends StaticBody2D
## Gives a secret door away, and opens it when struck.

@onready var _secret := ByowThing.of(self) as ByowSecret
@onready var _sprite: Sprite2D = $Sprite
@onready var _rubble: CPUParticles2D = $Rubble


func hurt(_damage: int, _from: Vector2) -> bool:
	collision_layer = 0
	_secret.open()
	_sprite.hide()
	_rubble.restart()
	return true
