class_name Snug
extends ScrollContainer
## As large as its content, up to a limit. Beyond that it scrolls.

var limit: Vector2:
	set(value):
		limit = value
		_fit()

var _content: Control


func _init(content: Control, most: Vector2) -> void:
	_content = Ui.wide(content)
	limit = most
	follow_focus = true
	scroll_deadzone = 12
	mouse_filter = MOUSE_FILTER_STOP
	add_child(content)
	content.minimum_size_changed.connect(_fit)


func _fit() -> void:
	var wanted: Vector2 = _content.get_combined_minimum_size()
	horizontal_scroll_mode = SCROLL_MODE_AUTO if wanted.x > limit.x else SCROLL_MODE_DISABLED
	vertical_scroll_mode = SCROLL_MODE_AUTO if wanted.y > limit.y else SCROLL_MODE_DISABLED
	custom_minimum_size = wanted.min(limit)
	# A drag that starts on a button must scroll too.
	for button: Control in _content.find_children("*", "BaseButton", true, false):
		button.mouse_filter = MOUSE_FILTER_PASS
