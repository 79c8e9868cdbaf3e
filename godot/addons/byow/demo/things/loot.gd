extends Node2D
## What its parent leaves behind.

const COIN := preload("coin.tscn")
const HEART := preload("heart.tscn")
const SCATTER := 14.0

## The fewest and the most.
@export var coins := Vector2i(0, 1)
@export_range(0, 1) var heart_chance := 0.0


func drop() -> void:
	for coin in randi_range(coins.x, coins.y):
		_toss(COIN)
	if randf() < heart_chance:
		_toss(HEART)


func _toss(scene: PackedScene) -> void:
	var pickup: Area2D = scene.instantiate()
	# As a child of the room, it goes when the level does.
	ByowRoom.of(self).add_child(pickup)
	pickup.global_position = global_position
	pickup.monitoring = false
	# The mesh keeps it out of walls and water.
	var aim := global_position + Vector2.from_angle(randf() * TAU) * SCATTER * randf_range(0.5, 1)
	var landing := NavigationServer2D.map_get_closest_point(get_world_2d().navigation_map, aim)
	var tween := pickup.create_tween().set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_CUBIC)
	tween.tween_property(pickup, "global_position", landing, 0.35)
	tween.tween_callback(pickup.set_monitoring.bind(true))
