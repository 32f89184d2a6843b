class_name Tile
extends Button
## A button that is mostly a picture, with a key and a count in its corners and a caption below.

var picture: TextureRect = Ui.picture(null, 0.0)
var key: Label = Ui.label("", &"Badge")
var count: Label = Ui.label("", &"Badge", Palette.FOOD)
var caption: Label = Ui.label("", &"Badge")


func _init(title: String, texture: Texture2D = null, extent: Vector2 = Vector2.ZERO) -> void:
	name = title
	theme_type_variation = &"Tile"
	custom_minimum_size = extent if extent else usual_size()
	focus_mode = FOCUS_NONE
	toggle_mode = true
	picture.texture = texture
	pin(picture, PRESET_FULL_RECT, Vector2(0.0, 4.0))
	picture.offset_bottom = -16.0
	pin(key, PRESET_TOP_WIDE, Vector2(5.0, 1.0))
	pin(count, PRESET_TOP_WIDE, Vector2(5.0, 1.0))
	count.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	pin(caption, PRESET_BOTTOM_WIDE, Vector2(0.0, -21.0))
	caption.offset_bottom = -4.0
	caption.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER


static func usual_size() -> Vector2:
	return Vector2(50, 52) if Display.current.is_compact else Vector2(56, 62)


## For an InputMap action, whose name it takes.
static func of_action(
	action: StringName, title: String, icon_of: Palette.Icon, hint: String
) -> Tile:
	var tile: Tile = Tile.new(action, Palette.icon(icon_of))
	tile.caption.text = title
	tile.key.text = Words.key(action).left(3)
	tile.tooltip_text = Words.with_key(hint, action)
	return tile


func pin(part: Control, preset: LayoutPreset, inset: Vector2) -> void:
	add_child(part)
	part.set_anchors_preset(preset)
	part.offset_left = inset.x
	part.offset_right = -inset.x
	part.offset_top = inset.y
	if part is Label:
		(part as Label).text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
