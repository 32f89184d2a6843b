class_name Look
extends RefCounted
## The one theme: dark wood, with fat buttons that press down.

const WOOD: Color = Color("4a3022")
const SUNK: Color = Color("35221a")
## The faces of buttons, by type variation.
const FACES: Dictionary[StringName, Color] = {
	&"Button": Color("96623a"),
	&"Primary": Color("4f9e33"),
	&"Tile": Color("7d5234"),
	&"Card": Color("d9b883"),
	&"Warning": Color("b8402a")
}
## The font sizes of labels, by type variation.
const SIZES: Dictionary[StringName, int] = {
	&"Caption": 13, &"Badge": 12, &"Headline": 20, &"Heading": 30
}


static func bold() -> Font:
	return ThemeDB.get_default_theme().get_font(&"font", &"Headline")


static func install() -> void:
	var theme: Theme = Theme.new()
	var font: FontVariation = FontVariation.new()
	font.base_font = ThemeDB.fallback_font
	font.variation_embolden = 0.6
	_add_labels(theme, font)
	for type: StringName in FACES:
		_add_button(theme, type, font)
	for type: StringName in [&"PanelContainer", &"TooltipPanel"]:
		theme.set_stylebox(&"panel", type, box(WOOD, 16, 3, 12))
	theme.set_type_variation(&"Inset", &"PanelContainer")
	theme.set_stylebox(&"panel", &"Inset", box(SUNK, 10, 0, 8))
	theme.set_type_variation(&"Frame", &"PanelContainer")
	theme.set_stylebox(&"panel", &"Frame", box(WOOD, 12, 2, 5))
	theme.set_stylebox(&"normal", &"LineEdit", box(SUNK, 10, 2, 10))
	theme.set_stylebox(&"focus", &"LineEdit", outline(Palette.FOOD, 2))
	theme.set_color(&"font_color", &"TooltipLabel", Palette.CREAM)
	theme.set_font_size(&"font_size", &"TooltipLabel", 14)
	_add_bars(theme)
	ThemeDB.get_default_theme().merge_with(theme)


static func box(colour: Color, radius: int, border: int, padding: int) -> StyleBoxFlat:
	var style: StyleBoxFlat = StyleBoxFlat.new()
	style.bg_color = colour
	style.border_color = Palette.INK
	style.corner_detail = 4
	style.set_corner_radius_all(radius)
	style.set_border_width_all(border)
	style.set_content_margin_all(padding)
	return style


static func outline(colour: Color, width: int, radius: int = 10) -> StyleBoxFlat:
	var style: StyleBoxFlat = box(Color.TRANSPARENT, radius, width, 0)
	style.draw_center = false
	style.border_color = colour
	return style


static func _add_labels(theme: Theme, font: Font) -> void:
	theme.set_color(&"font_color", &"Label", Palette.CREAM)
	theme.set_color(&"font_outline_color", &"Label", Palette.INK)
	theme.set_constant(&"line_spacing", &"Label", 0)
	for type: StringName in SIZES:
		theme.set_type_variation(type, &"Label")
		theme.set_font_size(&"font_size", type, SIZES[type])
		if type != &"Caption":
			theme.set_font(&"font", type, font)
			theme.set_constant(&"outline_size", type, 5 if type == &"Badge" else 8)


static func _add_button(theme: Theme, type: StringName, font: Font) -> void:
	if type != &"Button":
		theme.set_type_variation(type, &"Button")
	var face: Color = FACES[type]
	var faces: Dictionary[StringName, Color] = {
		&"normal": face,
		&"hover": face.lightened(0.14),
		&"pressed": face.lerp(Palette.FOOD, 0.45),
		&"hover_pressed": face.lerp(Palette.FOOD, 0.55),
		&"disabled": face.lerp(WOOD, 0.7)
	}
	for state: StringName in faces:
		var style: StyleBoxFlat = box(faces[state], 10, 2, 8)
		if state.ends_with("pressed"):
			style.border_color = Palette.FOOD
		else:
			style.border_width_bottom = 5
			style.content_margin_top = 5
		theme.set_stylebox(state, type, style)
	theme.set_stylebox(&"focus", type, outline(Palette.CREAM, 2))
	for state: String in ["", "_hover", "_focus", "_pressed", "_hover_pressed"]:
		theme.set_color("font%s_color" % state, type, Palette.CREAM)
	theme.set_color(&"font_outline_color", type, Palette.INK)
	theme.set_constant(&"outline_size", type, 5)
	theme.set_constant(&"icon_max_width", type, 28)
	theme.set_font(&"font", type, font)


static func _add_bars(theme: Theme) -> void:
	for type: StringName in [&"VScrollBar", &"HScrollBar"]:
		theme.set_stylebox(&"scroll", type, box(SUNK, 4, 0, 4))
		for state: StringName in [&"grabber", &"grabber_highlight", &"grabber_pressed"]:
			theme.set_stylebox(state, type, box(FACES[&"Card"], 4, 0, 4))
	theme.set_stylebox(&"slider", &"HSlider", box(Palette.INK, 7, 0, 7))
	for state: StringName in [&"grabber_area", &"grabber_area_highlight"]:
		theme.set_stylebox(state, &"HSlider", box(Palette.FOOD, 7, 2, 7))
	for state: StringName in [&"grabber", &"grabber_highlight"]:
		theme.set_icon(state, &"HSlider", preload("res://art/knob.svg"))
