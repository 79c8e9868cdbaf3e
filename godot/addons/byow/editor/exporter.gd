@tool
extends EditorExportPlugin
## Packs each plan into a game, with the files that it reads. Godot would leave them out.

const SECOND := 1_000_000


func _get_name() -> String:
	return "byow"


func _export_begin(_features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	var files := {}
	for plan in _plans_in("res://"):
		files.merge(_files_of(plan))
	for path: String in files:
		if path.begins_with("res://") and not path.begins_with("res://../"):
			add_file(path, FileAccess.get_file_as_bytes(path), false)
		else:
			push_error("byow: %s is outside the project, so the game will not have it" % path)


func _plans_in(folder: String) -> PackedStringArray:
	var plans := PackedStringArray()
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return plans
	for name in DirAccess.get_files_at(folder):
		if name.get_extension().to_lower() == "toml":
			plans.append(folder.path_join(name))
	for name in DirAccess.get_directories_at(folder):
		plans.append_array(_plans_in(folder.path_join(name)))
	return plans


## Their paths are its keys. Other TOML, which may be private, has none.
func _files_of(plan: String) -> Dictionary:
	var project: RefCounted = load("res://addons/byow/level/project.gd").new(plan, 0, "")
	project.native.start(JSON.stringify({seed = "0", floor = 1, storey = 0, scenes = {}}))
	var step := {}
	while step.get("step", "question") == "question":
		step = project.next_step(SECOND)
		if step.get("step") == "question":
			project.answer(step)
	if step.step != "failed":
		return project.files
	if "links" in FileAccess.get_file_as_string(plan):
		push_error("byow: the game will not have the plan %s. %s" % [plan, step.message])
	return {}
