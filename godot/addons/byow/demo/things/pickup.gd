extends Area2D
## It adds to one of the hero's numbers. It is for sale if its marker has a price.

const Hero := preload("../actors/hero.gd")

@export var stat := &""
@export var amount := 1
## On its price tag.
@export var title := ""
## What the player is told on taking it.
@export var news := ""

var price := 0

@onready var _tag: Label = $Price


func _ready() -> void:
	# What a foe or an urn drops is no thing of the level.
	var thing := ByowThing.of(self)
	price = thing.properties.get("price", 0) if thing else 0
	_tag.visible = price > 0
	_tag.text = "%s\n%d coins" % [title, price]


func _on_body_entered(hero: Hero) -> void:
	if stat == &"hearts" and hero.hearts >= hero.max_hearts:
		hero.noticed.emit("You are not hurt")
	elif hero.coins < price:
		hero.noticed.emit("You need %d coins" % price)
	else:
		hero.coins -= price
		hero.gain(stat, amount)
		if news:
			hero.noticed.emit(news)
		_fly_to(hero)


func _fly_to(hero: Hero) -> void:
	set_deferred(&"monitoring", false)
	_tag.hide()
	var thing := ByowThing.of(self)
	var tween := create_tween()
	tween.tween_property(self, "global_position", hero.global_position, 0.12)
	tween.tween_callback(thing.queue_free if thing else queue_free)
