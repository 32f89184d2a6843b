class_name Caster
extends Node
## Turns keys and clicks into casts. The sim plans each one, and says whether it would be accepted.

const NONE: int = -1

## Indices into Session.abilities, in the bar's order: those of the player's own tribe first.
var places: Array[int] = []
var own_places: int = 0
## The ability that waits for a click on its target. It counts only while the commander is armed.
var aimed: int = NONE

var _session: Session
var _commander: Commander
var _single: bool = false


func _init(session: Session, commander: Commander) -> void:
	_session = session
	_commander = commander
	commander.aimed.connect(_on_aimed)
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


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion or not _session.can_command():
		return
	for place: int in mini(places.size(), Bindings.ABILITIES):
		if event.is_action_pressed(Bindings.ability_action(place)):
			use(places[place])


## From its key or its button.
func use(ability: int) -> void:
	if _commander.holds(&"autocast_modifier"):
		toggle_autocast(ability)
		return
	if is_aiming() and aimed == ability and _commander.by_finger:
		_commander.armed = &""
		return
	aimed = ability
	_single = _commander.holds(&"single_modifier")
	var state: Dictionary = _session.sim.muster().abilities[ability]
	if state.have == 0 or (state.ready == 0 and not _commander.holds(&"add_modifier")):
		_session.refused.emit(preview().refusal)
	elif _session.abilities[ability].aim == "self":
		_cast_aimed()
	else:
		_commander.armed = &"cast"


func toggle_autocast(ability: int) -> void:
	var state: Dictionary = _session.sim.muster().abilities[ability]
	if state.have == 0:
		aimed = ability
		_session.refused.emit(preview().refusal)
		return
	var kind: String = "autocast_on" if state.autocast < state.have else "autocast_off"
	_session.order(kind, Vector2i.ZERO, false, _session.abilities[ability].name)


func is_aiming() -> bool:
	return _commander.armed == &"cast"


## The refusal or "", the caster's place, the hexes covered and any price.
func preview() -> Dictionary:
	_commander.aim()
	return _session.sim.preview_cast(aimed)


func _on_aimed(action: StringName) -> void:
	if action == &"cast":
		_cast_aimed()


func _cast_aimed() -> void:
	var single: bool = _single or _commander.holds(&"single_modifier")
	_session.check(_session.sim.cast(aimed, single, _commander.holds(&"add_modifier")))
