class_name Gestures
extends Node
## Fingers on the field: drag to pan, pinch to zoom, tap to select or order, hold for a box.

enum Doing { NOTHING, PRESSING, PANNING, BOXING, AIMING }

## A finger that moves less than this many pixels is still.
const SLACK: float = 14.0
const HOLD_MILLISECONDS: int = 400

var doing: Doing = Doing.NOTHING

var _session: Session
var _commander: Commander
var _camera: BattleCamera
## Where each finger is that came down on the field.
var _fingers: Dictionary[int, Vector2] = {}
var _start: Vector2
var _started_at: float


func _init(session: Session, commander: Commander, camera: BattleCamera) -> void:
	_session = session
	_commander = commander
	_camera = camera


func _process(_delta: float) -> void:
	var held: bool = Display.current.milliseconds - _started_at > HOLD_MILLISECONDS
	if doing == Doing.PRESSING and held and _session.can_command():
		doing = Doing.BOXING
		_commander.box_changed.emit(_box(_start))
		Sounds.play("click")


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED or what == NOTIFICATION_APPLICATION_FOCUS_OUT:
		_fingers.clear()
		doing = Doing.NOTHING


## Sees events before the HUD does, so that a finger can cross a panel and be lifted on it.
func _input(event: InputEvent) -> void:
	var drag: InputEventScreenDrag = event as InputEventScreenDrag
	if drag and drag.index in _fingers:
		_move(drag.index, drag.position)
	var touch: InputEventScreenTouch = event as InputEventScreenTouch
	if touch and not touch.pressed and _fingers.erase(touch.index) and _fingers.is_empty():
		if not touch.canceled:
			_lift(touch.position)
		doing = Doing.NOTHING
		_commander.box_changed.emit(Rect2())


func _unhandled_input(event: InputEvent) -> void:
	var touch: InputEventScreenTouch = event as InputEventScreenTouch
	if not touch or not touch.pressed:
		return
	_fingers[touch.index] = touch.position
	_commander.point_at(touch.position, true)
	_commander.box_changed.emit(Rect2())
	_start = touch.position
	_started_at = Display.current.milliseconds
	doing = (
		Doing.PANNING
		if _fingers.size() > 1
		else Doing.AIMING if _commander.armed == &"cast" else Doing.PRESSING
	)


## The engine makes a mouse event of each touch, for the sake of its buttons.
static func is_a_finger(event: InputEvent) -> bool:
	return event is InputEventMouse and event.device == InputEvent.DEVICE_ID_EMULATION


func _move(finger: int, to: Vector2) -> void:
	_commander.point_at(to, true)
	if doing == Doing.PRESSING and to.distance_to(_start) > SLACK:
		doing = Doing.PANNING
	if doing == Doing.BOXING:
		_commander.box_changed.emit(_box(to))
	if doing != Doing.PANNING:
		return
	var before: Rect2 = _span()
	_fingers[finger] = to
	var after: Rect2 = _span()
	_camera.focus += (before.get_center() - after.get_center()) * _camera.ground_a_pixel()
	if minf(before.size.length(), after.size.length()) > SLACK:
		_camera.zoom(before.size.length() / after.size.length(), after.get_center())


func _lift(at: Vector2) -> void:
	if doing == Doing.PANNING or not _session.can_command():
		return
	_commander.point_at(at, true)
	_commander.aim()
	# A slow tap is still a tap.
	if doing == Doing.BOXING and at.distance_to(_start) > SLACK:
		_commander.select_box(_box(at))
	elif _commander.armed:
		_commander.give_target()
	elif _is_a_choice(_session.sim.pointed()):
		_commander.select_pointed()
	else:
		_commander.order("move")


## In a melee, a tap with an army selected is meant for the foe.
func _is_a_choice(target: Dictionary) -> bool:
	return target.own and not (target.foe and not _session.sim.selected().is_empty())


func _box(corner: Vector2) -> Rect2:
	return Rect2(_start, corner - _start).abs().grow(SLACK)


func _span() -> Rect2:
	var span: Rect2 = Rect2(_fingers.values()[0], Vector2.ZERO)
	for at: Vector2 in _fingers.values():
		span = span.expand(at)
	return span
