class_name CoachPanel
extends PanelContainer
## What the coach says, and a ring round the button that it speaks of.

var _coach: Coach
var _hud: Control
var _text: Label = Ui.paragraph("", &"Caption" if Display.current.is_compact else &"")
var _count: Label = Ui.label("", &"Badge", Palette.FOOD)
var _ring: Panel = Panel.new()
var _button: Control


func _init(coach: Coach, hud: Control) -> void:
	_coach = coach
	_hud = hud
	size_flags_horizontal = SIZE_SHRINK_CENTER
	custom_minimum_size.x = minf(540.0, Display.current.safe.size.x - 260.0)
	var face: TextureRect = Ui.picture(
		Palette.icon(Palette.Icon.ORC), 32.0 if Display.current.is_compact else 44.0
	)
	_count.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	add_child(Ui.row([Ui.column([face, _count], 0), _text], 10))
	_ring.top_level = true
	_ring.mouse_filter = MOUSE_FILTER_IGNORE
	_ring.add_theme_stylebox_override(&"panel", Look.outline(Palette.AIM, 4, 14))
	add_child(_ring)
	coach.advanced.connect(_on_advanced)


func _ready() -> void:
	_on_advanced()


func _process(_delta: float) -> void:
	_ring.visible = _button != null and _button.is_visible_in_tree()
	if _ring.visible:
		var swell: float = (
			0.0 if Settings.current.values.reduced_motion else sin(Time.get_ticks_msec() * 0.008)
		)
		var area: Rect2 = _button.get_global_rect().grow(3.0 + 2.0 * swell)
		_ring.position = area.position
		_ring.size = area.size


func _on_advanced() -> void:
	_text.text = _coach.text()
	_count.text = "%d/%d" % [_coach.step + 1, Coach.STEPS.size()]
	var step: Dictionary = Coach.STEPS[_coach.step]
	_button = _hud.find_child(step.button, true, false) if step.has("button") else null
