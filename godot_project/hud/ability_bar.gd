class_name AbilityBar
extends GridContainer
## The abilities of the player's tribe, each always in the same place, and any other that a
## selected convert has.

const BUTTON: PackedScene = preload("res://hud/ability_button.tscn")

var _session: Session
var _caster: Caster
var _buttons: Array[AbilityButton] = []


func attach(session: Session, caster: Caster) -> void:
	_session = session
	_caster = caster
	for place: int in caster.places.size():
		var index: int = caster.places[place]
		var button: AbilityButton = BUTTON.instantiate()
		button.name = session.abilities[index].name
		add_child(button)
		var keyed: bool = place < Caster.KEYED_PLACES
		var key: String = Words.binding(Caster.action_of(place)) if keyed else ""
		button.show_ability(session.abilities[index], key, session.ticks_per_second)
		button.pressed.connect(caster.use.bind(index))
		button.pressed.connect(refresh)
		button.autocast_pressed.connect(caster.toggle_autocast.bind(index))
		_buttons.append(button)


func refresh() -> void:
	var states: Array = _session.sim.selection_readiness()
	for place: int in _buttons.size():
		var index: int = _caster.places[place]
		_buttons[place].visible = place < _caster.own_places or states[index].have > 0
		_buttons[place].show_state(states[index], _caster.is_aiming() and _caster.aimed == index)
