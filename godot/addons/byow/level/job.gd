@tool
extends RefCounted
## One request for a level: it takes the native half's steps, for as long as it is let.

## The old level is about to go.
signal began

const Furnisher := preload("furnisher.gd")
const Painter := preload("painter.gd")
const Physics := preload("physics.gd")
const Project := preload("project.gd")
const Site := preload("site.gd")
const MICROSECONDS_A_FRAME := 4000

var error := ""

var _level: ByowLevel
var _site: Site
var _project: Project
var _painter: Painter
var _furnisher: Furnisher
## One that takes several goes.
var _step := {}
var _has_begun := false
var _is_over := false
var _is_hurried := false
## Another question is likely to follow at once.
var _was_asked := false


func _init(level: ByowLevel, site: Site, project: Project) -> void:
	_level = level
	_site = site
	_project = project
	var scenes := {}
	var stands_still := {}
	for kind: Variant in level.scenes:
		if level.scenes[kind] is PackedScene:
			scenes[str(kind)] = level.scenes[kind]
			stands_still[str(kind)] = Physics.stands_still(level.scenes[kind])
		elif level.scenes[kind] != null:
			_fail("`scenes` has something for `%s` that is not a PackedScene" % kind)
	if level.floor_number < 1 or maxi(level.floor_number, absi(level.storey)) >= 1 << 31:
		_fail("floors count from 1, and neither a floor nor a storey is past 2147483647")
	_painter = Painter.new(level, site, project)
	_furnisher = Furnisher.new(level, site, project, scenes)
	var request := {seed = str(level.seed), floor = level.floor_number, storey = level.storey}
	request.merge({scenes = stands_still, margin = null, has_resources = project.has_resources})
	# The editor would draw the mesh over the art.
	if level.navigation and not Engine.is_editor_hint():
		request.margin = level.navigation_margin
	project.native.start(JSON.stringify(request))


## Gives whether it is over.
func work(until_done: bool) -> bool:
	_is_hurried = until_done
	var end := Time.get_ticks_usec() + MICROSECONDS_A_FRAME
	while not _is_over:
		var left := MICROSECONDS_A_FRAME if until_done else end - Time.get_ticks_usec()
		if left <= 0:
			break
		if _step.is_empty():
			_step = _project.next_step(left if until_done or _was_asked else 0)
		if _step.is_empty():
			if not until_done:
				break
		elif _take(_step):
			_step = {}
	return _is_over


## Half a level is of no use, so that goes too.
func stop() -> void:
	_project.native.stop()
	if _has_begun:
		_site.discard()
	_is_over = true


func _fail(message: String) -> void:
	error = message
	_is_over = true


## Gives whether the step is done with.
func _take(step: Dictionary) -> bool:
	_was_asked = step.step == "question"
	match step.step:
		"question":
			return _project.answer(step)
		"failed":
			_fail(step.message)
		"texture":
			var fault := _project.add_texture(step)
			if not fault.is_empty():
				_fail(fault)
		"resource":
			_project.add_resource(step)
		"begin":
			return _begin(step)
		"notes":
			_site.add_notes(step)
		"layer", "group", "sprites":
			_painter.call("add_" + step.step, step)
		"cells":
			_painter.add_cells(step, _is_hurried)
		"secret":
			_painter.add_secret(step)
		"body", "region", "link":
			Physics.add(step, _level, _site.root)
		"done":
			_is_over = not _furnisher.put_one_in_tree() or _is_over
			return _is_over
		_:
			_furnisher.call("add_" + step.step, step)
	return true


func _begin(step: Dictionary) -> bool:
	if not _has_begun:
		_has_begun = true
		_project.has_resources = true
		began.emit()
		_site.forget()
		# Its scripts would find their level empty, for the frames that it takes to go.
		if _site.root and not _is_hurried:
			_site.root.process_mode = Node.PROCESS_MODE_DISABLED
	if not _is_hurried and _site.free_some():
		return false
	_site.begin(step)
	return true
