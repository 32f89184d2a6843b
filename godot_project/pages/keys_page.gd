class_name KeysPage
extends Page
## Rebinding. Two actions may be left on one key, but both then say so.

## The action that waits for its new key, or "".
var _waiting: String


func _init() -> void:
	title = "Keys"
	width = 980.0


## Before the controls, so that Tab, Space and the arrows can be bound too.
func _input(event: InputEvent) -> void:
	var key: InputEventKey = event as InputEventKey
	if not _waiting or not key or not key.pressed:
		return
	get_viewport().set_input_as_handled()
	var keys: Dictionary = Settings.current.values["keys"].duplicate()
	if not event.is_action(&"pause") and key.physical_keycode:
		keys[_waiting] = OS.get_keycode_string(key.physical_keycode)
	_store(keys)


func _contents() -> Control:
	var titles: Dictionary[String, String] = Bindings.titles()
	var grid: GridContainer = Ui.grid(2 if Display.current.is_compact else 3, [])
	for action: String in titles:
		var others: PackedStringArray = Bindings.conflicts(action)
		var button: Button = Ui.button(
			action,
			_wait_for.bind(action),
			&"Primary" if action == _waiting else &"Warning" if others else &""
		)
		button.text = "Press a key" if action == _waiting else Bindings.label(action)
		button.custom_minimum_size.x = 120.0
		var words: BoxContainer = Ui.wide(Ui.column([Ui.paragraph(titles[action], &"Caption")], 0))
		words.alignment = BoxContainer.ALIGNMENT_CENTER
		if others:
			words.add_child(Ui.paragraph("Clashes with " + ", ".join(others), &"Caption"))
			words.get_child(1).self_modulate = Palette.BAD
		grid.add_child(Ui.wide(Ui.row([button, words])))
	return grid


func _buttons() -> Array[Button]:
	return [Ui.button("Defaults", _store.bind({}))]


func _wait_for(action: String) -> void:
	_waiting = "" if action == _waiting else action
	rebuild()


func _store(keys: Dictionary) -> void:
	_waiting = ""
	var error: String = Settings.current.change("keys", keys.duplicate())
	rebuild()
	if error:
		opened.emit(MessagePage.new("The keys were not stored", error))
