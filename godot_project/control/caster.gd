class_name Caster
extends Node
## Turns keys and clicks into casts. The sim plans each one, and says whether it would be accepted.

## There is an action, ability_1 and so on, for this many places on the bar.
const KEYED_PLACES: int = 16
const NONE: int = -1

## Indices into Session.abilities, in the bar's order: those of the player's own tribe first.
var places: Array[int] = []
var own_places: int = 0
## The ability that waits for a click on its target. It counts only while the commander is armed.
var aimed: int = NONE

var _session: Session
var _commander: Commander
var _single: bool = false


func _unhandled_input(event: InputEvent) -> void:
	for place: int in mini(places.size(), KEYED_PLACES):
		if event.is_action_pressed(action_of(place)) and _session.can_command():
			use(places[place])


static func action_of(place: int) -> StringName:
	return &"ability_%d" % (place + 1)


func attach(session: Session, commander: Commander) -> void:
	_session = session
	_commander = commander
	commander.aimed.connect(_cast_aimed)
	var tribe: Variant = session.setup.tribes[maxi(session.side, 0)]
	var own: Array = []
	for role: Dictionary in session.roles:
		if role.tribe == null or role.tribe == tribe:
			own.append_array(role.abilities)
	var foreign: Array[int] = []
	for index: int in session.abilities.size():
		(places if session.abilities[index].name in own else foreign).append(index)
	own_places = places.size()
	places.append_array(foreign)


## From its key or its button.
func use(ability: int) -> void:
	if _commander.holds(&"autocast_modifier"):
		toggle_autocast(ability)
		return
	aimed = ability
	_single = _commander.holds(&"single_modifier")
	var state: Dictionary = _session.sim.selection_readiness()[ability]
	if state.have == 0 or (state.ready == 0 and not _commander.holds(&"add_modifier")):
		_session.refused.emit(preview().refusal)
	elif _session.abilities[ability].aim == "self":
		_cast_aimed()
	else:
		_commander.armed = &"cast"


func toggle_autocast(ability: int) -> void:
	var state: Dictionary = _session.sim.selection_readiness()[ability]
	if state.have == 0:
		aimed = ability
		_session.refused.emit(preview().refusal)
		return
	var kind: String = "autocast_on" if state.autocast < state.have else "autocast_off"
	_session.order(kind, Vector2i.ZERO, Session.NO_UNIT, false, _session.abilities[ability].name)


func is_aiming() -> bool:
	return _commander.armed == &"cast"


## The refusal or "", the caster's place, the hexes covered and any price.
func preview() -> Dictionary:
	return _session.sim.preview_cast(aimed, _commander.pointed_ground(), _commander.pointed_body())


func _cast_aimed() -> void:
	var single: bool = _single or _commander.holds(&"single_modifier")
	var queued: bool = _commander.holds(&"add_modifier")
	_session.check(
		_session.sim.cast(
			aimed, _commander.pointed_ground(), _commander.pointed_body(), single, queued
		)
	)
