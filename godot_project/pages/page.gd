class_name Page
extends Control
## One screen of the menus: a panel with a heading, a body that scrolls, and buttons below.

signal closed
signal opened(page: Page)

## The heading and the buttons, with the gaps round them.
const TRIM: float = 80.0

var title: String
var width: float = 560.0

var _body: Snug


func _ready() -> void:
	Display.current.changed.connect(rebuild)
	rebuild()


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, size), Color(0.07, 0.05, 0.08, 0.5))


## Keeps the focus and the scrolling where they were.
func rebuild() -> void:
	if not is_inside_tree():
		return
	var focused: Control = get_viewport().gui_get_focus_owner()
	var focus_name: String = focused.name if focused and is_ancestor_of(focused) else &""
	var scrolled: int = _body.scroll_vertical if _body else 0
	Ui.clear(self)
	size = Display.current.size
	var holder: Control = _lay_out()
	add_child(holder)
	holder.minimum_size_changed.connect(Display.current.fill_safely.bind(holder), CONNECT_DEFERRED)
	Display.current.fill_safely(holder)
	focus(focus_name)
	if scrolled > 0:
		_body.get_v_scroll_bar().changed.connect(
			_body.set_v_scroll.bind(scrolled), CONNECT_DEFERRED | CONNECT_ONE_SHOT
		)


## The named button, or else the primary one, so that the keys can work the page.
func focus(button_name: String = "") -> void:
	if Display.current.is_touch or not is_visible_in_tree():
		return
	var best: Button
	for button: Button in find_children("*", "Button", true, false):
		if button.name == button_name or (not best and button.theme_type_variation == &"Primary"):
			best = button
	best = best if best else find_child("Back", true, false)
	if best:
		best.grab_focus(true)


## For the menu key and the phone's back button.
func go_back() -> void:
	closed.emit()


func _contents() -> Control:
	return Control.new()


func _buttons() -> Array[Button]:
	return []


func _lay_out() -> Control:
	var room: Vector2 = Display.current.safe.size
	var heading: Label = Ui.paragraph(
		title, &"Headline" if Display.current.is_compact else &"Heading", true
	)
	var top: BoxContainer = Ui.row([Ui.icon_button("Back", Palette.Icon.LEFT, go_back), heading])
	var buttons: Array[Button] = _buttons()
	var bottom: BoxContainer = Ui.row(buttons.map(Ui.wide))
	# A low screen has no room for a row with only one button in it.
	if Display.current.is_compact and buttons.size() == 1:
		buttons[0].reparent(top, false)
		buttons[0].size_flags_horizontal = SIZE_FILL
		buttons[0].custom_minimum_size.x = 110.0
	else:
		top.add_child(Ui.picture(null, Ui.TARGET))
	bottom.visible = bottom.get_child_count() > 0
	_body = Snug.new(
		_contents(), Vector2(INF, room.y - TRIM - (Ui.TARGET + 8.0 if bottom.visible else 0.0))
	)
	var panel: PanelContainer = Ui.panel(Ui.column([top, _body, bottom], 8))
	panel.custom_minimum_size.x = minf(width, room.x)
	var holder: CenterContainer = CenterContainer.new()
	holder.add_child(panel)
	return holder
