extends Node
## Counts presses of a key that the game never sees. X keeps events in order, so when one has
## arrived, so has all the input that was sent before it.

var passed: int = 0


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func _input(event: InputEvent) -> void:
	if event is InputEventKey and event.physical_keycode == KEY_PAUSE:
		passed += int(not event.pressed)
		get_viewport().set_input_as_handled()
