@tool
extends "case.gd"
## What the editor shows, warns of and saves.

const SeedEditor := preload("res://addons/byow/editor/seed_editor.gd")


## For ten seconds at most.
func _until(is_so: Callable) -> void:
	var end := Time.get_ticks_msec() + 10_000
	while not is_so.call() and Time.get_ticks_msec() < end:
		await get_tree().process_frame
	check(is_so.call())


func _shows(level: ByowLevel, words: String) -> void:
	await _until(func() -> bool: return not level.is_generating() and words in level.to_json())


func _warns(level: ByowLevel, words: String) -> void:
	await _until(func() -> bool: return words in "".join(level._get_configuration_warnings()))


func test_the_preview_follows_the_seed_and_is_not_saved() -> void:
	var root := Node2D.new()
	add_child(root)
	var level: ByowLevel = put(root, ByowLevel.new(), "Level")
	var player: Node2D = put(root, Node2D.new(), "Player")
	level.players = [player]
	level.plan = STARTER
	level.seed = (1 << 62) + 1
	level.set("scenes/slime", packed(Node2D.new()))
	await _shows(level, '"seed": "4611686018427387905"')
	equal([level.rooms.is_empty(), player.position], [false, Vector2.ZERO])
	var slots := level.get_property_list().map(func(it: Dictionary) -> String: return it.name)
	check("scenes/cultist" in slots and "scenes/lock" in slots, slots)
	remove_child(root)
	save(root, "game.tscn")
	var saved := (load(folder + "game.tscn") as PackedScene).instantiate()
	level = saved.get_node("Level")
	equal([level.seed, level.scenes.keys()], [(1 << 62) + 1, ["slime"]])
	equal(level.get_child_count(true), 0)
	saved.free()


func test_a_fault_is_a_warning_until_its_file_is_mended() -> void:
	write("rooms/box.txt", "####\n#.&#\n####")
	var level := level_of()
	await _warns(level, "rooms/box.txt: line 2, column 3")
	write("rooms/box.txt", "\n".join(BOX))
	await _shows(level, '"template":"box"')
	equal(level._get_configuration_warnings(), PackedStringArray())
	save(room(BOX), "rooms/new.tscn")
	await _shows(level, '"template":"new"')
	write("plan.toml", HEAD + "links = 3")
	await _warns(level, "plan.toml: line 4")
	equal(level.rooms.size(), 0)


func test_the_inspector_steps_through_seeds_and_keeps_every_digit() -> void:
	var level := level_at(STARTER)
	level.preview = false
	EditorInterface.get_inspector().edit(level)
	var is_ours := func(it: Node) -> bool: return it is SeedEditor
	var editors := EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false)
	var editor: SeedEditor = editors.filter(is_ours).front()
	var box: LineEdit = editor.find_children("*", "LineEdit", true, false)[0]
	var buttons := editor.find_children("*", "Button", true, false)
	box.text = " 9223372036854775806 "
	box.text_submitted.emit(box.text)
	equal(level.seed, SeedEditor.LAST - 1)
	for step: Array in [[1, SeedEditor.LAST], [1, 0], [0, SeedEditor.LAST]]:
		buttons[step[0]].pressed.emit()
		equal([level.seed, box.text], [step[1], str(step[1])])
	EditorInterface.get_inspector().edit(null)
