class_name Words
extends RefCounted
## Small pieces of text that several parts of the screen show.


static func clock(seconds: int) -> String:
	return "%d:%02d" % [floori(seconds / 60.0), seconds % 60]


## The label of the first key or button that is bound to an action, on the player's own layout.
static func binding(action: StringName) -> String:
	for event: InputEvent in InputMap.action_get_events(action):
		var key: InputEventKey = event as InputEventKey
		if not key:
			return event.as_text()
		var code: Key = key.physical_keycode if key.physical_keycode else key.keycode
		if key.physical_keycode and DisplayServer.get_name() != "headless":
			code = DisplayServer.keyboard_get_keycode_from_physical(code)
		return OS.get_keycode_string(code)
	return ""
