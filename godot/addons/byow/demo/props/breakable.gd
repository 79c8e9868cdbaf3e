extends StaticBody2D
## An urn or a chest, which gives up its loot at one blow.

const Loot := preload("../things/loot.gd")

@export var stays_solid := false

@onready var _sprite: Sprite2D = $Sprite
@onready var _sparks: CPUParticles2D = $Sparks
@onready var _loot: Loot = $Loot


func hurt(_damage: int, _from: Vector2) -> bool:
	if _sprite.frame == 1:
		return false
	_sprite.frame = 1
	collision_layer = 1 if stays_solid else 0
	_sparks.restart()
	_loot.drop()
	return true
