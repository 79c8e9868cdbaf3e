@tool
extends EditorInspectorPlugin
## Gives a ByowLevel's seed an editor of its own.

const SeedEditor := preload("seed_editor.gd")


func _can_handle(object: Object) -> bool:
	var script: Script = object.get_script()
	while script and script.get_global_name() != &"ByowLevel":
		script = script.get_base_script()
	return script != null


func _parse_property(
	_object: Object,
	_type: Variant.Type,
	name: String,
	_hint: PropertyHint,
	_hint_text: String,
	_usage: int,
	_is_wide: bool
) -> bool:
	if name == "seed":
		add_property_editor(name, SeedEditor.new())
	return name == "seed"
