class_name Squads
extends Node
## Selects without pointing: the army, idle gatherers and control groups.

const ARMY: int = 0

var _session: Session
var _commander: Commander
var _camera: BattleCamera
var _presses: Twice = Twice.new()


func _init(session: Session, commander: Commander, camera: BattleCamera) -> void:
	_session = session
	_commander = commander
	_camera = camera


func _unhandled_input(event: InputEvent) -> void:
	if not _session.can_command() or event is InputEventMouseMotion:
		return
	if event.is_action_pressed(&"select_army"):
		recall(ARMY)
	elif event.is_action_pressed(&"select_idle"):
		find_idle()
	elif event.is_action_pressed(&"deselect"):
		narrow("nobody")
	for group: int in range(1, Bindings.GROUPS + 1):
		if event.is_action_pressed(Bindings.group_action(group)):
			use(group)


func use(group: int) -> void:
	if _commander.holds(&"group_modifier"):
		store(group)
	else:
		recall(group)


func store(group: int) -> void:
	_session.sim.store_group(group, _commander.holds(&"add_modifier"))
	_commander.note_selection()


## Twice running, it also looks at them.
func recall(group: int) -> void:
	if group == ARMY:
		_session.sim.select_kind("army")
	else:
		_session.sim.recall_group(group, _commander.holds(&"add_modifier"))
	_commander.note_selection()
	if _presses.repeats(Vector2(group, 0)):
		_look_at_selection()


func find_idle() -> void:
	if _session.muster.idle == 0:
		_session.refused.emit("No gatherer is idle.")
		return
	narrow("idle")
	_look_at_selection()


## One of SimServer.select_kind's.
func narrow(kind: String) -> void:
	_session.sim.select_kind(kind)
	_commander.armed = &""
	_commander.note_selection()


func _look_at_selection() -> void:
	if not _session.sim.selected().is_empty():
		_camera.focus = _session.sim.selection_centre()
