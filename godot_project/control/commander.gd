class_name Commander
extends Node
## Turns the player's actions into a selection and commands.

## In screen coordinates. It is empty when no box is being dragged.
signal box_changed(box: Rect2)
## The action that waits for a click on its target, or an empty name.
signal armed_changed(action: StringName)
signal order_given(point: Vector2, hostile: bool)
## The target of a cast has been clicked.
signal aimed

## A press that moves less than this many pixels is a click.
const CLICK_SLACK: float = 6.0
## A body is drawn above its feet, so a click on it falls on the ground behind them.
const BODY_SHIFT: Vector2 = Vector2(0.0, 0.26)
const ACTIONS: Array[StringName] = [&"attack_move", &"stop", &"hold", &"set_rally", &"select_army"]
const MODIFIERS: Array[StringName] = [&"add_modifier", &"single_modifier", &"autocast_modifier"]

var armed: StringName = &"":
	set(action):
		armed = action
		armed_changed.emit(action)

var _session: Session
var _sim: SimServer
var _camera: BattleCamera
var _pointer: Vector2
var _dragging: bool = false
var _drag_start: Vector2
## Kept from the events themselves: when frames are slow, Input is already ahead of them.
var _held: Dictionary[StringName, bool] = {}


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED or what == NOTIFICATION_APPLICATION_FOCUS_OUT:
		_held.clear()
		_dragging = false
		box_changed.emit(Rect2())


## Sees events before the HUD does, so that a box can be dragged across a panel.
func _input(event: InputEvent) -> void:
	if event is InputEventMouse:
		_pointer = (event as InputEventMouse).position
	for modifier: StringName in MODIFIERS:
		if event.is_action(modifier):
			_held[modifier] = event.is_pressed()
	if not _dragging:
		return
	if event.is_action_released(&"select"):
		_finish_drag()
	elif _box().size.length() > CLICK_SLACK:
		box_changed.emit(_box())


func _unhandled_input(event: InputEvent) -> void:
	if not _session.can_command():
		return
	if armed and (event.is_action_pressed(&"order") or event.is_action_pressed(&"pause")):
		armed = &""
		get_viewport().set_input_as_handled()
	elif event.is_action_pressed(&"select"):
		_press()
	elif event.is_action_pressed(&"order"):
		_order_at_pointer("move")
	for action: StringName in ACTIONS:
		if event.is_action_pressed(action):
			perform(action)


func attach(session: Session, camera: BattleCamera) -> void:
	_session = session
	_sim = session.sim
	_camera = camera
	_pointer = get_viewport().get_mouse_position()


## One of ACTIONS, from its key or its button.
func perform(action: StringName) -> void:
	if action == &"select_army":
		_sim.select_army()
		_session.selection_changed()
	elif action == &"set_rally":
		armed = action
	elif _sim.selected().is_empty():
		_session.refused.emit("Select some orcs first.")
	elif action == &"attack_move":
		armed = action
	else:
		_session.order(action, Vector2i.ZERO, Session.NO_UNIT, holds(&"add_modifier"))


func holds(modifier: StringName) -> bool:
	return _held.get(modifier, false)


func pointed_ground() -> Vector2:
	return _camera.ground_at(_pointer)


## Where the feet are of a unit whose body is under the pointer.
func pointed_body() -> Vector2:
	return pointed_ground() + BODY_SHIFT


func pointed_hex() -> Vector2i:
	return _sim.hex_at(pointed_ground())


func pointed_centre() -> Vector2:
	return _sim.hex_centre(pointed_hex())


func _box() -> Rect2:
	return Rect2(_drag_start, _pointer - _drag_start).abs()


func _press() -> void:
	if not armed:
		_dragging = true
		_drag_start = _pointer
		return
	if armed == &"set_rally":
		_set_rally()
	elif armed == &"cast":
		aimed.emit()
	else:
		_order_at_pointer(armed)
	if not holds(&"add_modifier"):
		armed = &""


func _finish_drag() -> void:
	_dragging = false
	var box: Rect2 = _box()
	var corner: Vector2 = _camera.ground_at(box.position) + BODY_SHIFT
	if box.size.length() <= CLICK_SLACK:
		_sim.select_at(corner, holds(&"add_modifier"))
	else:
		var area: Rect2 = Rect2(corner, _camera.ground_at(box.end) + BODY_SHIFT - corner)
		_sim.select_box(area.grow(0.12), holds(&"add_modifier"))
	box_changed.emit(Rect2())
	_session.selection_changed()


## On a foe it is an attack, whichever order was meant for the ground.
func _order_at_pointer(kind: String) -> void:
	if _sim.selected().is_empty():
		return
	var foe: int = _sim.foe_at(pointed_body())
	_session.order(
		"attack" if foe != Session.NO_UNIT else kind, pointed_hex(), foe, holds(&"add_modifier")
	)
	order_given.emit(pointed_centre(), foe != Session.NO_UNIT or kind == "attack_move")


## A node takes the gatherers' flag, and any other hex the army's.
func _set_rally() -> void:
	var hex: Vector2i = pointed_hex()
	var kind: String = "rally"
	for node: Dictionary in _sim.describe("nodes"):
		if node.hex == [hex.x, hex.y]:
			kind = "gatherer_rally"
	_session.command(kind, hex)
	order_given.emit(pointed_centre(), false)
