class_name Bindings
extends RefCounted
## The keys of the InputMap's actions. A key is a place on the keyboard, named as on a US one.

const GROUPS: int = 9
const ABILITIES: int = 16
const NAMED: Dictionary[String, String] = {
	"attack_move": "Attack-move",
	"stop": "Stop",
	"hold": "Hold",
	"set_rally": "Rally point",
	"select_army": "Select the army",
	"select_idle": "Find idle gatherers",
	"deselect": "Select nobody",
	"add_modifier": "Add, queue, buy five",
	"group_modifier": "Set a group",
	"single_modifier": "Cast with one orc",
	"autocast_modifier": "Set autocast",
	"shop_next": "Next in the shop",
	"shop_buy": "Buy",
	"jump_to_alert": "Look at the last alert",
	"camera_home": "Look at the camp",
	"camera_left": "Pan left",
	"camera_right": "Pan right",
	"camera_up": "Pan up",
	"camera_down": "Pan down",
	"zoom_in": "Zoom in",
	"zoom_out": "Zoom out",
	"speed_down": "Slower",
	"speed_up": "Faster",
	"pause": "Menu",
	"quick_save": "Quick save",
	"quick_load": "Quick load",
	"fullscreen": "Full screen",
	"replay_halt": "Replay: play or pause",
	"replay_back": "Replay: back",
	"replay_forward": "Replay: forward",
	"replay_view": "Replay: next view",
	"sandbox_drop": "Sandbox: drop orcs",
	"sandbox_charge": "Sandbox: charge",
}
## One goes with groups and the other with abilities, so they can share a key.
const COMPATIBLE: Array[String] = ["group_modifier", "single_modifier"]


## Every action that has a key.
static func titles() -> Dictionary[String, String]:
	var all: Dictionary[String, String] = NAMED.duplicate()
	for place: int in ABILITIES:
		all[ability_action(place)] = "Ability %d" % (place + 1)
	for group: int in range(1, GROUPS + 1):
		all[group_action(group)] = "Group %d" % group
	return all


static func ability_action(place: int) -> StringName:
	return &"ability_%d" % (place + 1)


static func group_action(group: int) -> StringName:
	return &"group_%d" % group


## 0 for a name that is not that of one key.
static func code_of(key_name: String) -> Key:
	return 0 as Key if "+" in key_name else OS.find_keycode_from_string(key_name.strip_edges())


## `keys` has the names of the keys that differ from the defaults, by action.
static func apply(keys: Dictionary) -> void:
	InputMap.load_from_project_settings()
	for action: String in keys:
		if InputMap.has_action(action):
			var event: InputEventKey = _key_of(action).duplicate()
			event.physical_keycode = code_of(keys[action])
			InputMap.action_erase_event(action, _key_of(action))
			InputMap.action_add_event(action, event)


## The titles of the other actions that have the same key.
static func conflicts(action: String) -> PackedStringArray:
	var found: PackedStringArray = []
	var all: Dictionary[String, String] = titles()
	for other: String in all:
		var may_share: bool = other == action or (other in COMPATIBLE and action in COMPATIBLE)
		if not may_share and _key_of(other).physical_keycode == _key_of(action).physical_keycode:
			found.append(all[other])
	return found


## What is printed on the action's key, on the player's own layout.
static func label(action: StringName) -> String:
	var code: Key = _key_of(action).physical_keycode
	if DisplayServer.get_name() in ["X11", "Wayland", "Windows", "macOS"]:
		code = DisplayServer.keyboard_get_label_from_physical(code)
	# The engine names even the keys that print one sign.
	return char(code) if code > 32 and code < 0x2000 else OS.get_keycode_string(code)


static func _key_of(action: StringName) -> InputEventKey:
	for event: InputEvent in InputMap.action_get_events(action):
		if event is InputEventKey:
			return event
	return null
