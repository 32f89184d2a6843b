class_name AlertButton
extends Button
## The last alert, for a few seconds. Pressing it looks there.

const SECONDS: float = 5.0

var _timer: Timer = Timer.new()


func _init(alerts: Alerts) -> void:
	name = "Alert"
	theme_type_variation = &"Warning"
	icon = Palette.icon(Palette.Icon.ALERT)
	custom_minimum_size.y = Ui.TARGET
	size_flags_horizontal = SIZE_SHRINK_CENTER
	hide()
	_timer.ignore_time_scale = true
	_timer.timeout.connect(hide)
	add_child(_timer)
	pressed.connect(alerts.jump)
	alerts.raised.connect(_on_raised)


func _on_raised(message: String, _point: Vector2) -> void:
	text = message if Display.current.is_compact else Words.with_key(message, &"jump_to_alert")
	show()
	_timer.start(SECONDS)
