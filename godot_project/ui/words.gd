class_name Words
extends RefCounted
## Small pieces of text that several parts of the screen show.


static func clock(seconds: int) -> String:
	return "%d:%02d" % [floori(seconds / 60.0), seconds % 60]


static func number(value: float) -> String:
	return String.num(value, 2).trim_suffix(".0")


## Short enough for the corner of a button. Empty for none.
static func count(value: int) -> String:
	return "" if value == 0 else str(value) if value < 1000 else "%dk" % floori(value / 1000.0)


## Empty on a touch screen, which has no keys.
static func key(action: StringName) -> String:
	return "" if Display.current.is_touch else Bindings.label(action)


static func with_key(text: String, action: StringName) -> String:
	return text if Display.current.is_touch else "%s  [%s]" % [text, key(action)]


## "Click" or "Tap".
static func press() -> String:
	return "Tap" if Display.current.is_touch else "Click"
