class_name BattleCamera
extends Camera3D
## An orthographic camera that looks down on the ground at a fixed angle, and pans and zooms.

const PITCH: float = deg_to_rad(48.0)
const DISTANCE: float = 400.0
## The height of the view, in hex widths.
const NEAREST: float = 3.5
const USUAL: float = 8.5
const ZOOM_STEP: float = 1.15
## In view heights a second.
const PAN_SPEED: float = 1.3

var focus: Vector2 = Vector2.ZERO:
	set = _set_focus

var _session: Session
var _extent: Vector2 = Vector2.ONE
var _pointer: Vector2
var _dragging: bool = false


func _process(delta: float) -> void:
	var push: Vector2 = Input.get_vector(
		&"camera_left", &"camera_right", &"camera_up", &"camera_down"
	)
	if push:
		focus += push * Vector2(1.0, 1.0 / sin(PITCH)) * PAN_SPEED * size * delta


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED or what == NOTIFICATION_APPLICATION_FOCUS_OUT:
		_dragging = false


## Sees events before the HUD does, so that a drag can cross a panel.
func _input(event: InputEvent) -> void:
	if event.is_action_released(&"camera_drag"):
		_dragging = false
	var mouse: InputEventMouse = event as InputEventMouse
	if mouse:
		if _dragging:
			focus += ground_at(_pointer) - ground_at(mouse.position)
		_pointer = mouse.position


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"camera_drag"):
		_dragging = true
	elif event.is_action_pressed(&"zoom_in", true):
		_zoom(1.0 / ZOOM_STEP, event)
	elif event.is_action_pressed(&"zoom_out", true):
		_zoom(ZOOM_STEP, event)
	elif event.is_action_pressed(&"camera_home"):
		_go_home()


func attach(session: Session) -> void:
	_session = session
	var radius: int = session.map.radius
	_extent = Vector2(radius, session.sim.hex_centre(Vector2i(0, radius)).y)
	projection = PROJECTION_ORTHOGONAL
	rotation.x = -PITCH
	far = 2.0 * DISTANCE
	size = USUAL if session.side != Session.SPECTATOR else _furthest()
	_go_home()


## The point of the ground under a point of the screen.
func ground_at(screen: Vector2) -> Vector2:
	var view: Vector2 = get_viewport().get_visible_rect().size
	return focus + (screen - view / 2.0) * size / view.y * Vector2(1.0, 1.0 / sin(PITCH))


func _furthest() -> float:
	return maxf(USUAL, 2.0 * _extent.y * sin(PITCH) * 1.35)


func _go_home() -> void:
	if _session.side == Session.SPECTATOR:
		focus = Vector2.ZERO
	else:
		var camp: Vector2 = _session.centre_of(_session.map.camps[_session.side])
		focus = camp.move_toward(Vector2.ZERO, 2.5) + Vector2(0.0, 0.6)


## The wheel zooms on the pointer, and a key on the middle of the screen.
func _zoom(factor: float, event: InputEvent) -> void:
	var mouse: InputEventMouse = event as InputEventMouse
	var anchor: Vector2 = mouse.position if mouse else get_viewport().get_visible_rect().size / 2.0
	var before: Vector2 = ground_at(anchor)
	size = clampf(size * factor, NEAREST, _furthest())
	focus += before - ground_at(anchor)


func _set_focus(point: Vector2) -> void:
	focus = point.clamp(-_extent, _extent)
	position = Vector3(focus.x, 0.0, focus.y) + basis.z * DISTANCE
