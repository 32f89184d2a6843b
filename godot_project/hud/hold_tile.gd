class_name HoldTile
extends Tile
## A tile with a second use, which a right click or a long press gives.

signal used
signal used_otherwise

var _timer: Timer = Timer.new()
var _was_held: bool = false


func _init(title: String, texture: Texture2D = null) -> void:
	super(title, texture)
	_timer.one_shot = true
	_timer.ignore_time_scale = true
	_timer.wait_time = Gestures.HOLD_MILLISECONDS / 1000.0
	_timer.timeout.connect(_on_held)
	add_child(_timer)
	button_down.connect(_on_down)
	button_up.connect(_timer.stop)
	pressed.connect(_on_pressed)


func _notification(what: int) -> void:
	if what == NOTIFICATION_SCROLL_BEGIN:
		_timer.stop()


func _gui_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"order"):
		used_otherwise.emit()
		accept_event()


func _on_down() -> void:
	_was_held = false
	if Display.current.is_touch:
		_timer.start()


func _on_held() -> void:
	_was_held = true
	used_otherwise.emit()


func _on_pressed() -> void:
	set_pressed_no_signal(false)
	if not _was_held:
		used.emit()
