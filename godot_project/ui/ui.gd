class_name Ui
extends RefCounted
## Makes the plain controls that screens are put together from.

## Nothing that can be pressed is smaller.
const TARGET: float = 48.0


static func label(text: String, variation: StringName = &"", colour: Color = Color.WHITE) -> Label:
	var made: Label = Label.new()
	made.text = text
	made.theme_type_variation = variation
	made.self_modulate = colour
	made.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
	made.size_flags_vertical = Control.SIZE_FILL
	return made


## It wraps to the width that it is given.
static func paragraph(text: String, variation: StringName = &"", centred: bool = false) -> Label:
	var made: Label = wide(label(text, variation))
	made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	made.horizontal_alignment = (
		HORIZONTAL_ALIGNMENT_CENTER if centred else HORIZONTAL_ALIGNMENT_LEFT
	)
	return made


## Its name is its text.
static func button(text: String, on_pressed: Callable, variation: StringName = &"") -> Button:
	var made: Button = Button.new()
	made.name = text
	made.text = text
	made.theme_type_variation = variation
	made.custom_minimum_size = Vector2.ONE * TARGET
	made.pressed.connect(Sounds.play.bind("click"))
	# The engine has more to do with a tapped button, so nothing may remove it yet.
	made.pressed.connect(on_pressed, CONNECT_DEFERRED)
	return made


static func icon_button(title: String, picture: Palette.Icon, on_pressed: Callable) -> Button:
	var made: Button = button(title, on_pressed)
	made.text = ""
	made.tooltip_text = title
	made.icon = Palette.icon(picture)
	made.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
	return made


static func picture(texture: Texture2D, width: float) -> TextureRect:
	var made: TextureRect = TextureRect.new()
	made.texture = texture
	made.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	made.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	made.custom_minimum_size = Vector2.ONE * width
	made.mouse_filter = Control.MOUSE_FILTER_IGNORE
	return made


static func row(children: Array, gap: int = 6) -> BoxContainer:
	return _filled(HBoxContainer.new(), children, gap)


static func column(children: Array, gap: int = 6) -> BoxContainer:
	return _filled(VBoxContainer.new(), children, gap)


static func grid(columns: int, children: Array, gap: int = 6) -> GridContainer:
	var made: GridContainer = _filled(GridContainer.new(), children, gap)
	made.columns = columns
	return made


static func flow(children: Array, gap: int = 6) -> HFlowContainer:
	return _filled(HFlowContainer.new(), children, gap)


## Clicks and touches on it do not reach the field.
static func panel(child: Control, variation: StringName = &"") -> PanelContainer:
	var made: PanelContainer = PanelContainer.new()
	made.theme_type_variation = variation
	made.mouse_filter = (
		Control.MOUSE_FILTER_PASS if variation == &"Inset" else Control.MOUSE_FILTER_STOP
	)
	made.add_child(child)
	return made


## Takes up the spare room.
static func spring() -> Control:
	var made: Control = wide(Control.new())
	made.size_flags_vertical = Control.SIZE_EXPAND_FILL
	made.mouse_filter = Control.MOUSE_FILTER_IGNORE
	return made


static func wide(control: Control) -> Control:
	control.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	return control


static func centred(control: Control) -> Control:
	control.size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	return control


static func clear(parent: Node) -> void:
	for child: Node in parent.get_children():
		parent.remove_child(child)
		child.queue_free()


static func _filled(container: Container, children: Array, gap: int) -> Container:
	container.mouse_filter = Control.MOUSE_FILTER_IGNORE
	for constant: StringName in [&"separation", &"h_separation", &"v_separation"]:
		container.add_theme_constant_override(constant, gap)
	for child: Control in children:
		container.add_child(child)
	return container
