class_name Notice
extends Label
## One line of news, which fades. A longer one stays longer.

var _fade: Tween


func show_message(message: String) -> void:
	text = message
	modulate.a = 1.0
	if _fade:
		_fade.kill()
	_fade = create_tween()
	_fade.tween_property(self, ^"modulate:a", 0.0, 0.5).set_delay(1.5 + 0.05 * message.length())
