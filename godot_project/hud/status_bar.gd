class_name StatusBar
extends VBoxContainer
## Food, orcs and the clock, and any countdown that is running.

var _session: Session
var _food: Label = Ui.label("", &"Headline", Palette.FOOD)
var _orcs: Label = Ui.label("", &"Headline")
var _clock: Label = Ui.label("", &"Headline")
var _alarm: Label = Ui.paragraph("", &"Headline", true)


func _init(session: Session) -> void:
	_session = session
	mouse_filter = MOUSE_FILTER_IGNORE
	var row: BoxContainer = Ui.row([], 4)
	var parts: Array[Array] = [
		[Palette.Icon.FOOD, _food, "Food"],
		[Palette.Icon.ORC, _orcs, "Orcs, and the most that you may have"],
		[Palette.Icon.CLOCK, _clock, "Time. When it runs out, the dearer army wins"]
	]
	for part: Array in parts:
		var label: Label = part[1]
		label.tooltip_text = part[2]
		label.mouse_filter = MOUSE_FILTER_PASS
		label.custom_minimum_size.x = 48.0 if Display.current.is_compact else 64.0
		if Display.current.is_compact:
			label.add_theme_font_size_override(
				&"font_size", 14 if session.side == Session.SPECTATOR else 16
			)
		row.add_child(
			Ui.picture(Palette.icon(part[0]), 24.0 if Display.current.is_compact else 32.0)
		)
		row.add_child(label)
	if Display.current.is_compact:
		_alarm.add_theme_font_size_override(&"font_size", 16)
	add_child(Ui.centred(Ui.panel(row, &"Frame")))
	add_child(_alarm)
	session.changed.connect(_on_changed)


func _on_changed() -> void:
	var food: PackedStringArray = []
	var orcs: PackedStringArray = []
	for side: int in _session.sides.size():
		var state: Dictionary = _session.sides[side]
		if _session.viewer in [side, Session.SPECTATOR]:
			food.append(str(state.food))
			orcs.append(str(state.units + state.paid_for))
	_food.text = " : ".join(food)
	_orcs.text = " : ".join(orcs)
	_clock.text = _session.clock(_session.sim.tick())
	if not _session.setup.sandbox and _session.viewer != Session.SPECTATOR:
		_orcs.text += "/%d  " % _session.map.unit_cap
		_clock.text += "/%s " % _session.clock(_session.map.tick_limit)
	_alarm.text = "" if _session.sim.is_finished() else "\n".join(_alarms())
	_alarm.visible = not _alarm.text.is_empty()


func _alarms() -> PackedStringArray:
	var alarms: PackedStringArray = []
	for side: int in _session.sides.size():
		var left: Variant = _session.sides[side].siege_left
		if left != null:
			var whose: String = "Your" if side == _session.side else Palette.side_name(side) + "'s"
			alarms.append("%s camp falls in %s" % [whose, _session.countdown(left)])
	if _session.replay and _session.replay.approximate:
		alarms.append("Approximate replay: it was recorded under other rules")
	return alarms
