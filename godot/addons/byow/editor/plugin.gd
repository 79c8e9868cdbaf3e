@tool
extends EditorPlugin
## The native half starts this, perhaps before Godot knows the add-on's classes. So none is named.

var _exporter := preload("exporter.gd").new()
var _inspector := preload("inspector.gd").new()


func _enter_tree() -> void:
	add_export_plugin(_exporter)
	add_inspector_plugin(_inspector)


func _exit_tree() -> void:
	remove_export_plugin(_exporter)
	remove_inspector_plugin(_inspector)
