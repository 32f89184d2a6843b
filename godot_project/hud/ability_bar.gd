class_name AbilityBar
extends HBoxContainer
## The abilities of the player's tribe, each always in the same place, and any other that a
## selected convert has. A small screen shows only those that the selection has.

var _session: Session
var _caster: Caster
var _buttons: Array[AbilityButton] = []


func _init(session: Session, caster: Caster) -> void:
	_session = session
	_caster = caster
	add_theme_constant_override(&"separation", 3)
	for place: int in caster.places.size():
		var index: int = caster.places[place]
		var action: StringName = (
			Bindings.ability_action(place) if place < Bindings.ABILITIES else &""
		)
		var button: AbilityButton = AbilityButton.new(
			session.abilities[index], action, session.ticks_per_second
		)
		button.used.connect(caster.use.bind(index))
		button.used.connect(refresh)
		button.used_otherwise.connect(caster.toggle_autocast.bind(index))
		add_child(button)
		_buttons.append(button)


func refresh() -> void:
	var states: Array = _session.muster.abilities
	var always: int = 0 if Display.current.is_compact else _caster.own_places
	var aimed: int = _caster.aimed if _caster.is_aiming() else Caster.NONE
	for place: int in _buttons.size():
		var index: int = _caster.places[place]
		_buttons[place].visible = place < always or states[index].have > 0
		if _buttons[place].visible:
			_buttons[place].show_state(states[index], index == aimed)
