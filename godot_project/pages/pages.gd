class_name Pages
extends CanvasLayer
## The open pages, of which the last shows.

signal emptied


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func _unhandled_input(event: InputEvent) -> void:
	if is_open() and event.is_action_pressed(&"pause"):
		get_viewport().set_input_as_handled()
		(get_child(-1) as Page).go_back()


func is_open() -> bool:
	return get_child_count() > 0


func open(page: Page) -> void:
	if is_open():
		(get_child(-1) as Page).hide()
	page.closed.connect(_close.bind(page))
	page.opened.connect(open)
	add_child(page)


func close_all() -> void:
	Ui.clear(self)
	emptied.emit()


func _close(page: Page) -> void:
	if page.is_queued_for_deletion():
		return
	remove_child(page)
	page.queue_free()
	if is_open():
		var below: Page = get_child(-1)
		below.show()
		below.rebuild()
	else:
		emptied.emit()
