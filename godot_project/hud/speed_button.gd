class_name SpeedButton
extends Button
## Shows the game's speed, and steps through the speeds.

var _session: Session


func _init(session: Session) -> void:
	_session = session
	name = "Speed"
	custom_minimum_size = Vector2(Ui.TARGET + 4.0, Ui.TARGET)
	tooltip_text = Words.with_key(Words.with_key("Speed", &"speed_down"), &"speed_up")
	add_theme_font_size_override(&"font_size", 14)
	pressed.connect(session.change_speed.bind(1, true))
	session.changed.connect(_on_changed)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"speed_up"):
		_session.change_speed(1)
	elif event.is_action_pressed(&"speed_down"):
		_session.change_speed(-1)


func _on_changed() -> void:
	text = "×" + Words.number(_session.speed)
