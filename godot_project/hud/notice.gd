class_name Notice
extends Label
## One line of news, which fades. A longer one stays longer.

var _fade: Tween


func _init() -> void:
	theme_type_variation = &"Headline"
	horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	process_mode = PROCESS_MODE_ALWAYS
	hide()


func show_message(message: String) -> void:
	text = message
	modulate.a = 1.0
	show()
	if _fade:
		_fade.kill()
	_fade = create_tween().set_ignore_time_scale()
	_fade.tween_property(self, ^"modulate:a", 0.0, 0.5).set_delay(1.5 + 0.05 * message.length())
	_fade.tween_callback(hide)
