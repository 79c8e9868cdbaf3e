extends SceneTree
## Times levels of 30 rooms, and looks for leaks. It fails if a target is missed.

const LINKS := """
links = [
  { rooms = ["a1", "a2", "a3", "a4", "a5", "a6", "a7", "a2"] },
  { rooms = ["a4", "b1", "b2", "b3", "b4", "b5", "b6", "b2"] },
  { rooms = ["a6", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c2"] },
  { rooms = ["b4", "d1", "d2", "d3"] },
  { rooms = ["c4", "e1", "e2", "e3"] },
  { rooms = ["c6", "f1", "f2", "f3", "f4"] },
]
"""
const ROOMS := {"Tiled rooms": "res://starter/rooms", "Scenes": "res://addons/byow/demo/rooms"}

var _misses := 0


func _initialize() -> void:
	# Otherwise a frame with no window is made to last 7 ms.
	OS.low_processor_usage_mode_sleep_usec = 0
	await process_frame
	for title: String in ROOMS:
		var level := _level(ROOMS[title])
		_row(title + ", the first level, longest frame", await _longest_frame(level), "ms")
		await _time(title, level)
		await _look_for_leaks(title, level)
		level.queue_free()
	await process_frame
	print("all targets were met" if _misses == 0 else "%d targets were MISSED" % _misses)
	quit(mini(_misses, 1))


func _level(rooms: String) -> ByowLevel:
	var plan := "version = 2\nmirror = true\nstart = 'a1'\ngoal = 'f4'\ntemplates = '%s'" % rooms
	var legend := "\nlegend = 'layer:water=pit'" if "demo" in rooms else ""
	var file := FileAccess.open("user://thirty.toml", FileAccess.WRITE)
	file.store_string(plan + legend + LINKS)
	file.close()
	var level := ByowLevel.new()
	level.plan = "user://thirty.toml"
	level.generate_on_ready = false
	root.add_child(level)
	level.failed.connect(_give_up)
	return level


func _give_up(message: String) -> void:
	push_error(message)
	quit(1)


func _row(title: String, found: float, unit: String, most := INF) -> void:
	_misses += int(found > most)
	var target := "" if most == INF else " (at most %s)" % most
	print("%s: %.1f %s%s%s" % [title, found, unit, target, " MISSED" if found > most else ""])


func _time(title: String, level: ByowLevel) -> void:
	var whole: Array[float] = []
	var frames: Array[float] = []
	for level_seed in 100:
		level.seed = level_seed
		level.clear()
		await process_frame
		await process_frame
		var start := Time.get_ticks_usec()
		_misses += int(not level.generate() or level.rooms.size() != 30)
		for layer in level.layers:
			layer.update_internals()
		whole.append((Time.get_ticks_usec() - start) / 1000.0)
	for level_seed in 100:
		level.seed = level_seed
		frames.append(await _longest_frame(level))
	whole.sort()
	frames.sort()
	_row(title + ", in the tree, median", whole[50], "ms", 50)
	_row(title + ", in the tree, 90% within", whole[89], "ms")
	_row(title + ", in the tree, worst", whole[-1], "ms")
	_row(title + ", in the background, median longest frame", frames[50], "ms")
	_row(title + ", in the background, longest frame", frames[-1], "ms", 16)


## With the frames after it, in which physics and navigation take the level in.
func _longest_frame(level: ByowLevel) -> float:
	await process_frame
	var longest := 0
	var frames_after := 10
	var last := Time.get_ticks_usec()
	level.generate_in_background()
	while frames_after > 0:
		await process_frame
		longest = maxi(longest, Time.get_ticks_usec() - last)
		# As the wait for the screen would, it leaves a core to the thread.
		OS.delay_usec(500)
		last = Time.get_ticks_usec()
		frames_after -= int(not level.is_generating())
	return longest / 1000.0


## The first levels fill Godot's pools, and the same level is measured before and after.
func _look_for_leaks(title: String, level: ByowLevel) -> void:
	var uses := []
	# Waiting in another function would add an object of its own to the count.
	for count: int in [100, 100, 1000]:
		for index in count:
			level.seed = index % 100
			level.generate()
			await process_frame
		# Navigation holds the last level's meshes until its own threads are done.
		for _frame in 10:
			OS.delay_msec(20)
			await process_frame
		uses.append(_use())
	_row(title + ", objects gained in 1,000 levels", uses[2][0] - uses[1][0], "", 0)
	_row(title + ", Godot's memory gained", (uses[2][1] - uses[1][1]) / 1024, "KiB", 1024)
	_row(title + ", the process's memory gained", uses[2][2] - uses[1][2], "KiB", 8192)


func _use() -> Array[float]:
	var status := FileAccess.open("/proc/self/status", FileAccess.READ)
	var line := ""
	while not line.begins_with("VmRSS") and not status.eof_reached():
		line = status.get_line()
	var objects := Performance.get_monitor(Performance.OBJECT_COUNT)
	return [objects, OS.get_static_memory_usage(), line.to_int()]
