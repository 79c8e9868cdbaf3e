extends RefCounted
## The demo brings its own actions, so that it runs in any project.

const KEYS := {
	&"demo_left": [KEY_A, KEY_LEFT],
	&"demo_right": [KEY_D, KEY_RIGHT],
	&"demo_up": [KEY_W, KEY_UP],
	&"demo_down": [KEY_S, KEY_DOWN],
	&"demo_strike": [KEY_SPACE, KEY_J],
	&"demo_dash": [KEY_SHIFT, KEY_K],
	&"demo_restart": [KEY_R],
}


static func register() -> void:
	for action: StringName in KEYS:
		if InputMap.has_action(action):
			continue
		InputMap.add_action(action)
		for key: Key in KEYS[action]:
			var event := InputEventKey.new()
			event.physical_keycode = key
			InputMap.action_add_event(action, event)
