@tool
extends RefCounted
## A level's properties are what JSON can hold, and a scene's may be of any type.

## As the native half takes no deeper.
const DEEPEST := 16


static func metadata(node: Node) -> Dictionary:
	var all := {}
	for name in node.get_meta_list():
		if not name.begins_with("_"):
			all[str(name)] = node.get_meta(name)
	return all


## It is the same in every run, as the text of an object is not.
static func plain(value: Variant, depth := 0) -> Variant:
	if depth > DEEPEST or value == null:
		return ""
	if value is Dictionary:
		var all := {}
		for name: Variant in value:
			all[str(name)] = plain(value[name], depth + 1)
		return all
	if typeof(value) >= TYPE_ARRAY:
		return Array(value).map(func(item: Variant) -> Variant: return plain(item, depth + 1))
	if value is Object:
		return (value as Resource).resource_path if value is Resource else ""
	return (
		value
		if value is bool or value is int or value is float and is_finite(value)
		else str(value)
	)


## A level's properties, with a scene's own values for those that the plan has not changed.
static func restored(in_level: Dictionary, own: Dictionary) -> Dictionary:
	var all := in_level.duplicate()
	for name: Variant in own:
		if JSON.stringify(plain(own[name], 1)) == JSON.stringify(all.get(str(name))):
			all[str(name)] = own[name]
	return all
