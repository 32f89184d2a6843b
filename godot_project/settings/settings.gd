class_name Settings
extends RefCounted
## The player's settings, and the file that keeps them.

signal changed(key: String)

const PATH: String = "user://settings.json"
const FORMAT: int = 1
const MOST_BYTES: int = 64 << 10
const DEFAULTS: Dictionary = {
	"music": 0.5,
	"effects": 0.8,
	"ui_scale": 1.0,
	"fullscreen": false,
	"colour_blind": false,
	"reduced_motion": false,
	"keys": {}
}
const RANGES: Dictionary[String, Array] = {
	"music": [0, 1], "effects": [0, 1], "ui_scale": [0.75, 2]
}

static var current: Settings = Settings.new()

var values: Dictionary = DEFAULTS.duplicate(true)

var _is_damaged: bool = false
## What a later version wrote is written back as it was.
var _unknown: Dictionary = {"format": FORMAT}


## Takes whatever is sound in the file. Returns a message about the rest, or "".
func read() -> String:
	var problems: PackedStringArray = _read_file() if FileAccess.file_exists(PATH) else []
	_is_damaged = not problems.is_empty()
	Bindings.apply(values["keys"])
	if not _is_damaged:
		return ""
	return (
		(
			"%s: %s\n\nThe defaults stand in. The file is kept: if you change a "
			+ "setting, it is first renamed to damaged-settings."
		)
		% [ProjectSettings.globalize_path(PATH), "; ".join(problems.slice(0, 5))]
	)


## Returns the cause if it could not be stored. It takes effect either way.
func change(key: String, value: Variant) -> String:
	values[key] = value
	Bindings.apply(values["keys"])
	changed.emit(key)
	if _is_damaged and FileAccess.file_exists(PATH):
		var error: Error = DirAccess.rename_absolute(
			PATH, GameFiles.unused("user://damaged-settings", "json")
		)
		if error != OK:
			return GameFiles.failure(PATH, error)
	_is_damaged = false
	return GameFiles.write_atomically(
		PATH, JSON.stringify(_unknown.merged(values), "  ", false).to_utf8_buffer()
	)


func _read_file() -> PackedStringArray:
	var file: FileAccess = FileAccess.open(PATH, FileAccess.READ)
	if not file:
		return [error_string(FileAccess.get_open_error())]
	if file.get_length() > MOST_BYTES:
		return ["larger than the limit of 64 KiB"]
	var json: JSON = JSON.new()
	if json.parse(file.get_as_text()) != OK:
		return ["line %d: %s" % [json.get_error_line() + 1, json.get_error_message()]]
	if json.data is not Dictionary:
		return ["it must be a JSON object"]
	var stored: Dictionary = _tidied(json.data)
	var is_later: bool = stored.get("format") is float and stored.format > FORMAT
	var problems: PackedStringArray = []
	for key: String in stored:
		if key in DEFAULTS:
			problems.append_array(_take(key, stored[key], is_later))
		elif is_later:
			_unknown[key] = stored[key]
		elif key != "format":
			problems.append("%s: there is no such setting" % key.left(40))
	return problems


func _take(key: String, value: Variant, is_later: bool) -> PackedStringArray:
	if key in RANGES and (value is not float or value < RANGES[key][0] or value > RANGES[key][1]):
		return ["%s: must be a number from %s to %s" % ([key] + RANGES[key])]
	if typeof(value) != typeof(DEFAULTS[key]):
		return ["%s: must be %s" % [key, "an object" if key == "keys" else "true or false"]]
	if key != "keys":
		values[key] = value
		return []
	var problems: PackedStringArray = []
	var keys: Dictionary = _tidied(value)
	for action: String in keys:
		if action not in Bindings.titles() and not is_later:
			problems.append("keys.%s: there is no such action" % action.left(40))
		elif keys[action] is not String or not Bindings.code_of(keys[action]):
			problems.append("keys.%s: that is not the name of a key" % action.left(40))
		else:
			values["keys"][action] = keys[action]
	return problems


static func _tidied(object: Dictionary) -> Dictionary:
	var tidy: Dictionary = {}
	for key: String in object:
		tidy[key.strip_edges().to_lower()] = object[key]
	return tidy
