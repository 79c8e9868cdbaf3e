@tool
extends RefCounted
## Loads a scene one file at a time, each after those that it needs.
##
## Godot's own threads could load it all, but they can deadlock with a game that loads the same file
## meanwhile. And a TileSet that is loaded without its image loses its tiles, which the editor
## would then save.

## The path of a file that could not be loaded. Nothing that needs it has been.
var missing := ""

## By path. It is null while what it needs is loaded.
var _parts := {}


## Gives whether any was left to load.
func load_part(path: String) -> bool:
	if _parts.has(path) or not missing.is_empty() or ResourceLoader.has_cached(path):
		return false
	if not ResourceLoader.exists(path):
		missing = path
		return false
	_parts[path] = null
	for entry in ResourceLoader.get_dependencies(path):
		if load_part(_path_of(entry)) or not missing.is_empty():
			_parts.erase(path)
			return missing.is_empty()
	_parts[path] = load(path)
	missing = "" if _parts[path] else path
	return missing.is_empty()


## An entry is a path, or else an id and then the path that it had.
static func _path_of(entry: String) -> String:
	var fields := entry.split("::")
	var id := ResourceUID.text_to_id(fields[0])
	return ResourceUID.get_id_path(id) if ResourceUID.has_id(id) else fields[-1]
