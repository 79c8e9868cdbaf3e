@tool
extends EditorProperty
## A seed as text, with buttons to step through seeds. Godot's own box rounds past 53 bits.

const LAST := 0x7FFF_FFFF_FFFF_FFFF

var _box := LineEdit.new()


func _init() -> void:
	_box.text_submitted.connect(_take_text.unbind(1))
	_box.focus_exited.connect(_take_text)
	add_child(_box)
	add_focusable(_box)
	var row := HBoxContainer.new()
	var steps := {
		"Previous": func() -> int: return (_seed() - 1) & LAST,
		"Next": func() -> int: return (_seed() + 1) & LAST,
		"Random": func() -> int: return (randi() << 32 | randi()) & LAST,
	}
	for title: String in steps:
		var button := Button.new()
		button.text = title
		button.size_flags_horizontal = SIZE_EXPAND_FILL
		button.pressed.connect(func() -> void: _choose(steps[title].call()))
		row.add_child(button)
	add_child(row)
	set_bottom_editor(row)


func _update_property() -> void:
	_box.text = str(_seed())


func _seed() -> int:
	return get_edited_object().get(get_edited_property())


func _choose(value: int) -> void:
	if value != _seed():
		emit_changed(get_edited_property(), value)
	_box.text = str(value)


func _take_text() -> void:
	var digits := _box.text.strip_edges()
	var is_number := digits.is_valid_int() and digits[0] not in "+-"
	var last := str(LAST)
	if is_number and digits.length() <= last.length() and digits.lpad(last.length(), "0") <= last:
		_choose(digits.to_int())
	else:
		push_warning("byow: a seed is a whole number from 0 to %s, not `%s`" % [last, digits])
		_update_property()
