extends SceneTree
## Runs the real game, and after each frame writes down what it shows. It sends no input.

var _main: Node = (load("res://main/main.tscn") as PackedScene).instantiate()
var _path: String = OS.get_environment("PROBE_FILE")


func _initialize() -> void:
	var keys: Dictionary = JSON.parse_string(OS.get_environment("PROBE_KEYS"))
	for action: String in keys:
		var event: InputEventKey = InputEventKey.new()
		event.physical_keycode = OS.find_keycode_from_string(keys[action])
		InputMap.action_erase_events(action)
		InputMap.action_add_event(action, event)
	root.add_child(_main)
	RenderingServer.frame_post_draw.connect(_write)


func _write() -> void:
	var battle: Battle = _main.get_child(-1)
	var buttons: Dictionary = {}
	for button: Button in battle.find_children("*", "Button", true, false):
		if button.is_visible_in_tree():
			var centre: Vector2 = button.get_global_rect().get_center()
			buttons[button.name] = {
				"at": [centre.x, centre.y], "text": _text_in(button), "opacity": button.modulate.a
			}
	var captions: PackedStringArray = []
	for caption: Label3D in battle.find_children("*", "Label3D", true, false):
		if caption.is_visible_in_tree():
			captions.append(caption.text)
	var corner: Vector2 = battle.camera.ground_at(Vector2.ZERO)
	var pixel: Vector2 = battle.camera.ground_at(Vector2.ONE * 1000.0) - corner
	var state: Dictionary = {
		"frame": Engine.get_frames_drawn(),
		"save": Marshalls.raw_to_base64(battle.session.sim.save()),
		"selected": Array(battle.session.sim.selected()),
		"text": _text_in(battle.hud),
		"buttons": buttons,
		"corner": [corner.x, corner.y],
		"pixel": [pixel.x / 1000.0, pixel.y / 1000.0],
		"captions": "\n".join(captions),
	}
	GameFiles.write_atomically(_path, JSON.stringify(state).to_utf8_buffer())


func _text_in(control: Control) -> String:
	var lines: PackedStringArray = [control.text] if control is Button else []
	for label: Label in control.find_children("*", "Label", true, false):
		if label.is_visible_in_tree() and label.modulate.a > 0.5:
			lines.append(label.text)
	return "\n".join(lines)
