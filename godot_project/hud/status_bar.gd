class_name StatusBar
extends VBoxContainer
## Food, orcs and the clock, and any countdown that is running.

var _session: Session

@onready var _food: Label = %Food
@onready var _orcs: Label = %Orcs
@onready var _clock: Label = %Clock
@onready var _alarm: Label = %Alarm


func attach(session: Session) -> void:
	_session = session
	_food.self_modulate = Palette.FOOD
	session.changed.connect(_on_changed)


func _on_changed() -> void:
	var food: PackedStringArray = []
	var orcs: PackedStringArray = []
	var alarms: PackedStringArray = []
	for side: int in _session.sides.size():
		var state: Dictionary = _session.sides[side]
		if _session.side in [side, Session.SPECTATOR]:
			food.append(str(state.food))
			orcs.append(str(state.units + state.paid_for))
		if state.siege_left != null:
			var owner_name: String = (
				"Your" if side == _session.side else Palette.SIDE_NAMES[side] + "'s"
			)
			alarms.append("%s camp falls in %s" % [owner_name, _clock_of(state.siege_left)])
	var warning: Variant = _session.warning
	if warning:
		var left: String = _clock_of(warning.fires_at - _session.sim.tick())
		alarms.append("The Hollow stirs: %s in %s" % [warning.kind, left])
	if _session.is_replay and _session.sim.describe("approximate"):
		alarms.append("Approximate replay: it was recorded under other rules")
	_food.text = "Food %s" % " : ".join(food)
	_orcs.text = "Orcs %s / %d" % [" : ".join(orcs), _session.map.unit_cap]
	_clock.text = _clock_of(_session.sim.tick())
	if not _session.setup.sandbox:
		_clock.text += " / " + _clock_of(_session.map.tick_limit)
	_alarm.text = "\n".join(alarms)


func _clock_of(ticks: int) -> String:
	return Words.clock(ceili(ticks / float(_session.ticks_per_second)))
