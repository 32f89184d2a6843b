class_name Commander
extends Node
## Turns the player's pointing into a selection and commands. It reads the mouse and keys itself;
## Gestures and the minimap call it.

## In screen coordinates. It is empty when no box is being dragged.
signal box_changed(box: Rect2)
## The action that waits for a target, or the queueing, has changed.
signal mode_changed
## `kind` is "move", "attack" or "gather".
signal order_given(point: Vector2, kind: String)
## A target has been given for an action that is another's to carry out.
signal aimed(action: StringName)

## A press that moves less than this many pixels is a click.
const CLICK_SLACK: float = 6.0
## How near a unit must be to be pointed at: in hexes, or in pixels if that is more.
const REACH: float = 0.4
const MOUSE_REACH: float = 8.0
const FINGER_REACH: float = 24.0
const ACTIONS: Array[StringName] = [&"attack_move", &"stop", &"hold", &"set_rally"]
const MODIFIERS: Array[StringName] = [
	&"add_modifier", &"single_modifier", &"autocast_modifier", &"group_modifier"
]

var armed: StringName = &"":
	set(action):
		armed = action
		mode_changed.emit()
## Stands in for holding add_modifier, where there is no key to hold.
var queueing: bool = false:
	set(on):
		queueing = on
		mode_changed.emit()
## Whether the pointer is a finger, which hovers nowhere once it is lifted.
var by_finger: bool = false

var _session: Session
var _sim: SimServer
var _camera: BattleCamera
var _pointer: Vector2
var _dragging: bool = false
var _drag_start: Vector2
var _clicks: Twice = Twice.new()
## Kept from the events themselves: when frames are slow, Input is already ahead of them.
var _held: Dictionary[StringName, bool] = {}


func _init(session: Session, camera: BattleCamera) -> void:
	_session = session
	_sim = session.sim
	_camera = camera


func _ready() -> void:
	_pointer = get_viewport().get_mouse_position()
	by_finger = Display.current.is_touch


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED or what == NOTIFICATION_APPLICATION_FOCUS_OUT:
		_held.clear()
		_dragging = false
		box_changed.emit(Rect2())


## Sees events before the HUD does, so that a box can be dragged across a panel.
func _input(event: InputEvent) -> void:
	for modifier: StringName in MODIFIERS:
		if event.is_action(modifier):
			_held[modifier] = event.is_pressed()
	if Gestures.is_a_finger(event):
		return
	if event is InputEventMouse:
		point_at((event as InputEventMouse).position, false)
	if not _dragging:
		return
	var box: Rect2 = Rect2(_drag_start, _pointer - _drag_start).abs()
	if event.is_action_released(&"select"):
		_dragging = false
		if box.size.length() > CLICK_SLACK:
			select_box(box)
		else:
			select_pointed()
		box_changed.emit(Rect2())
	elif box.size.length() > CLICK_SLACK:
		box_changed.emit(box)


func _unhandled_input(event: InputEvent) -> void:
	if not _session.can_command() or Gestures.is_a_finger(event):
		return
	if armed and (event.is_action_pressed(&"order") or event.is_action_pressed(&"pause")):
		armed = &""
		get_viewport().set_input_as_handled()
	elif event.is_action_pressed(&"select") and armed:
		aim()
		give_target()
	elif event.is_action_pressed(&"select"):
		_dragging = true
		_drag_start = _pointer
	elif event.is_action_pressed(&"order"):
		aim()
		order("move")
	for action: StringName in ACTIONS:
		if event.is_action_pressed(action):
			perform(action)


func holds(modifier: StringName) -> bool:
	return _held.get(modifier, false) or (queueing and modifier == &"add_modifier")


func point_at(screen: Vector2, finger: bool) -> void:
	_pointer = screen
	by_finger = finger


## Tells the sim where the pointer is now, since the camera moves too.
func aim() -> void:
	var pixels: float = FINGER_REACH if by_finger else MOUSE_REACH
	_sim.point_at(_camera.ground_at(_pointer), maxf(REACH, pixels * _camera.ground_a_pixel().x))


## One of ACTIONS, from its key or its button.
func perform(action: StringName) -> void:
	if action == armed and by_finger:
		armed = &""
	elif action == &"set_rally":
		armed = action
	elif _sim.selected().is_empty():
		_session.refused.emit("Select some orcs first.")
	elif action == &"attack_move":
		armed = action
	else:
		_session.order(action, Vector2i.ZERO, holds(&"add_modifier"))
		Sounds.play("order")


## Twice running, it selects all on the screen that have the same role.
func select_pointed() -> void:
	aim()
	if _clicks.repeats(_pointer, FINGER_REACH if by_finger else CLICK_SLACK):
		_sim.select_like_pointed(_camera.visible_ground(), holds(&"add_modifier"))
	else:
		_sim.select_pointed(holds(&"add_modifier"))
	note_selection()


func select_box(box: Rect2) -> void:
	var area: Rect2 = Rect2(_camera.ground_at(box.position), box.size * _camera.ground_a_pixel())
	_sim.select_box(area.grow(0.12), holds(&"add_modifier"))
	note_selection()


func note_selection() -> void:
	_session.mark_changed()
	if not _sim.selected().is_empty():
		Sounds.play("select")


## Gives the armed action the place that the sim was last pointed at.
func give_target() -> void:
	var action: StringName = armed
	if not holds(&"add_modifier"):
		armed = &""
	if action == &"attack_move":
		order(action)
	elif action == &"set_rally":
		_set_rally()
	else:
		aimed.emit(action)


## To the place that the sim was last pointed at. On a foe it is an attack, whatever the kind.
func order(kind: String) -> void:
	if _sim.selected().is_empty():
		return
	var target: Dictionary = _sim.pointed()
	if target.foe:
		_session.check(_sim.attack_pointed(holds(&"add_modifier")))
	else:
		_session.order(kind, Vector2i(target.hex[0], target.hex[1]), holds(&"add_modifier"))
	var hostile: bool = target.foe or kind == "attack_move"
	order_given.emit(
		_session.centre_of(target.hex), "attack" if hostile else "gather" if target.node else "move"
	)


## A node takes the gatherers' flag, and any other hex the army's.
func _set_rally() -> void:
	var target: Dictionary = _sim.pointed()
	_session.command(
		"gatherer_rally" if target.node else "rally", Vector2i(target.hex[0], target.hex[1])
	)
	order_given.emit(_session.centre_of(target.hex), "gather" if target.node else "move")
