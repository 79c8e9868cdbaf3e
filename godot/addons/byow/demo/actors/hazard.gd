extends Area2D
## It hurts the hero on touch.

const Hero := preload("hero.gd")


func _physics_process(_delta: float) -> void:
	for body in get_overlapping_bodies():
		if body is Hero:
			(body as Hero).hurt(1, global_position)
