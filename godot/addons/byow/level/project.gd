@tool
extends RefCounted
## A plan's files and resources, which the native half asks for. It lasts from level to level.

const Loader := preload("loader.gd")
const RoomReader := preload("room_reader.gd")
const MODES: Array[String] = ["explore", "chase", "puzzle"]
const LARGEST_FILE := 128 << 20

var native: ByowNative
## The paths of the files that have been read as they are, as keys.
var files := {}
## Whether the textures and the TileSet have been made, which all its levels share.
var has_resources := false
var reader := RoomReader.new()

var _settings: Array
var _folder: String
## By their ids, Tiled's images and what is made of them.
var _resources := {}
## By path, each room's scene.
var _scenes := {}
## By path, what each file and folder was like when it was read.
var _stamps := {}
## The last question, until it is answered. It outlasts a job that is stopped.
var _question := {}
var _loader := Loader.new()


func _init(plan: String, mode: int, options: String) -> void:
	_settings = [plan, mode, options]
	_folder = plan.get_base_dir()
	var name := plan.get_file() if plan.get_file() else plan
	native = ByowNative.open(name, MODES[mode] if mode in range(MODES.size()) else "", options)


func is_of(plan: String, mode: int, options: String) -> bool:
	return _settings == [plan, mode, options]


func has_changed() -> bool:
	return _stamps.keys().any(func(path: String) -> bool: return _stamp(path) != _stamps[path])


## It is empty if none comes in so many microseconds.
func next_step(wait: int) -> Dictionary:
	if _question.is_empty():
		var step := native.next(wait)
		if step.get("step") != "question":
			return step
		_question = step
	return _question


## Gives whether it has, which it need not while a scene loads.
func answer(question: Dictionary) -> bool:
	var path := _resolved(question.path)
	_watch(path)
	match question.question:
		"file":
			_answer_file(path)
		"folder":
			_answer_folder(path)
		"tiled_project":
			_answer_tiled_project(path)
		"scene":
			if _loader.load_part(path):
				return false
			_answer_scene(path)
	_question = {}
	return true


func scene(path: String) -> PackedScene:
	return _scenes[_resolved(path)]


## Gives why it could not, if it could not.
func add_texture(step: Dictionary) -> String:
	var path := _resolved(step.path)
	var image := Image.new()
	if step.png != null:
		image.load_png_from_buffer(step.png)
	elif ResourceLoader.exists(path, "Texture2D"):
		_resources[step.id] = load(path)
		return "" if _resources[step.id] else "cannot load the image " + _awaited(path)
	elif not FileAccess.file_exists(path) or image.load(path) != OK:
		return "cannot load the image " + _awaited(path)
	_resources[step.id] = ImageTexture.create_from_image(image)
	return ""


func add_resource(step: Dictionary) -> void:
	if step.piece == 0:
		_resources[step.id] = ClassDB.instantiate(step["class"])
	apply(_resources[step.id], step.fields)


func apply(object: Object, fields: Dictionary) -> void:
	for field: StringName in fields:
		var value: Variant = fields[field]
		object.set(field, _resources[String(value)] if value is StringName else value)


func _resolved(path: String) -> String:
	return (path if path.is_absolute_path() else _folder.path_join(path)).simplify_path()


func _watch(path: String) -> void:
	if Engine.is_editor_hint():
		_stamps[path] = _stamp(path)


## Gives a path back, and has the editor try again once that changes or anything is imported.
func _awaited(path: String) -> String:
	_watch(path)
	_watch("res://.godot/imported")
	return path


static func _stamp(path: String) -> Variant:
	if DirAccess.dir_exists_absolute(path):
		return DirAccess.get_files_at(path)
	if not FileAccess.file_exists(path):
		return []
	# Times are in whole seconds, within which a file may be saved twice.
	var time := FileAccess.get_modified_time(path)
	return [time, Time.get_unix_time_from_system() - time < 2]


func _refuse(cause: String) -> void:
	native.answer([], cause)


func _answer_file(path: String) -> void:
	var file := FileAccess.open(path, FileAccess.READ)
	if not file:
		_refuse("cannot open %s: %s" % [path, error_string(FileAccess.get_open_error())])
	elif file.get_length() > LARGEST_FILE:
		_refuse("it is larger than the limit of 128 MiB")
	else:
		files[path] = true
		native.answer(file.get_buffer(file.get_length()), "")


func _answer_folder(path: String) -> void:
	var folder := DirAccess.open(path)
	if not folder:
		_refuse("there is no such folder")
		return
	var names := {}
	for name in folder.get_files():
		# An exported game has only such a stand-in where each scene was.
		names[name.trim_suffix(".remap")] = true
	native.answer("\n".join(names.keys()).to_utf8_buffer(), "")


func _answer_tiled_project(folder: String) -> void:
	var is_project := func(name: String) -> bool: return name.ends_with(".tiled-project")
	var found := Array(DirAccess.get_files_at(folder)).filter(is_project)
	if found.size() == 1:
		_watch(folder.path_join(found[0]))
		_answer_file(folder.path_join(found[0]))
	elif found.size() > 1:
		_refuse("it may be %s or %s, in %s; move one" % [found[0], found[1], folder])
	elif folder.get_base_dir() in [folder, ""]:
		native.answer([], "")
	else:
		_answer_tiled_project(folder.get_base_dir())


func _answer_scene(path: String) -> void:
	if not _loader.missing.is_empty():
		_refuse("Godot cannot load " + _awaited(_loader.missing))
		_loader = Loader.new()
		return
	var loaded := load(path)
	if not loaded is PackedScene:
		_refuse("Godot cannot load it as a scene")
		return
	_scenes[path] = loaded
	var room := reader.read(loaded as PackedScene)
	for tile_set in reader.tile_sets():
		_watch(tile_set.resource_path.get_slice("::", 0))
	native.answer(JSON.stringify(room).to_utf8_buffer(), reader.fault)
