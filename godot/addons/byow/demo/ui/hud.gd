extends CanvasLayer
## The hero's numbers, the map, and the curtain that falls between floors.

const Hero := preload("../actors/hero.gd")
const HEART_WIDTH := 9
const FADE_TIME := 0.4

@export var level: ByowLevel
@export var hero: Hero

var _curtain_fade: Tween
var _news_fade: Tween


func _ready() -> void:
	%Minimap.level = level


func _process(_delta: float) -> void:
	scale = hero.camera.zoom
	%Screen.size = get_viewport().get_visible_rect().size / scale
	%Hearts.size.x = hero.hearts * HEART_WIDTH
	%MaxHearts.size.x = hero.max_hearts * HEART_WIDTH
	%Coins.text = str(hero.coins)
	%Keys.text = str(hero.keys)
	%Place.text = "Floor %d\nSeed %d" % [level.floor_number, level.seed]


func say(news: String) -> void:
	%News.text = news
	%News.modulate.a = 1.0
	if _news_fade:
		_news_fade.kill()
	_news_fade = create_tween()
	_news_fade.tween_property(%News, "modulate:a", 0.0, FADE_TIME).set_delay(1.5)


func cover(title: String, detail: String, opacity := 1.0) -> Tween:
	%Title.text = title
	%Detail.text = detail
	%Curtain.color.a = opacity
	return _fade_curtain(1.0, 0.0)


func uncover() -> void:
	_fade_curtain(0.0, FADE_TIME)


func _fade_curtain(alpha: float, delay: float) -> Tween:
	if _curtain_fade:
		_curtain_fade.kill()
	_curtain_fade = create_tween()
	_curtain_fade.tween_property(%Curtain, "modulate:a", alpha, FADE_TIME).set_delay(delay)
	return _curtain_fade
