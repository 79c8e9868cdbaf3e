extends "fighter.gd"
## A foe sleeps until it is woken, and then hunts the hero on the level's navigation mesh.

const Bolt := preload("bolt.gd")
const Hero := preload("hero.gd")
const Loot := preload("../things/loot.gd")
const BOLT := preload("bolt.tscn")
const ANGRY := Color(2.2, 1.1, 0.7)
## Within so many pixels it needs no path, so it reaches a hero who hugs a wall.
const NEAR := 18.0

var hero: Hero
## The seconds since it woke or last attacked. Below zero, it stands still.
var _clock := 0.0
var _warning: Tween

@onready var _agent: NavigationAgent2D = $Agent
@onready var _loot: Loot = $Loot


func _ready() -> void:
	died.connect(_on_died)


func _physics_process(delta: float) -> void:
	_clock += delta
	_walk(_steer() if _clock > 0 and hearts > 0 else Vector2.ZERO, delta)


func wake(target: Hero) -> void:
	hero = target
	process_mode = PROCESS_MODE_INHERIT
	# The hero gets a moment to look round, and the foes fall out of step.
	_clock = -randf_range(0.5, 1.2)


## Where it goes now, as a share of its speed. Each kind of foe has its own answer.
func _steer() -> Vector2:
	if _to_hero().length() < NEAR:
		return _to_hero().normalized()
	# Each new target costs a search for a path.
	if _agent.target_position.distance_to(hero.global_position) > NEAR / 2:
		_agent.target_position = hero.global_position
	return global_position.direction_to(_agent.get_next_path_position())


func _to_hero() -> Vector2:
	return hero.global_position - global_position


## Stands and glows as a warning, and then attacks.
func _wind_up(seconds: float, attack: Callable) -> void:
	_clock = -seconds
	_warning = create_tween()
	_warning.tween_property(_sprite, "self_modulate", ANGRY, seconds)
	_warning.tween_callback(attack)
	_warning.tween_property(_sprite, "self_modulate", Color.WHITE, 0.1)


func _lunge(lunge_speed: float) -> void:
	_push = _to_hero().normalized() * lunge_speed


func _shoot(direction: Vector2) -> void:
	var bolt: Bolt = BOLT.instantiate()
	bolt.direction = direction.normalized()
	ByowThing.of(self).room.add_child(bolt)
	bolt.global_position = global_position


func _on_died() -> void:
	if _warning:
		_warning.kill()
	$Hazard.queue_free()
	_loot.drop()
	var tween := create_tween()
	tween.tween_property(_sprite, "scale", Vector2(1.6, 0), 0.25)
	tween.tween_callback(ByowThing.of(self).queue_free)
