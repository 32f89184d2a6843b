class_name CameraControls
extends Node
## Pans and zooms by keys and mouse. Gestures does the same for fingers.

const ZOOM_STEP: float = 1.15
## In view heights a second.
const PAN_SPEED: float = 1.3
## In a full screen, the pointer pans from this many pixels of the edge.
const EDGE: float = 3.0

var _camera: BattleCamera
var _pointer: Vector2 = Display.current.size / 2.0
var _dragging: bool = false


func _init(camera: BattleCamera) -> void:
	_camera = camera


func _process(delta: float) -> void:
	var push: Vector2 = Input.get_vector(
		&"camera_left", &"camera_right", &"camera_up", &"camera_down"
	)
	if Settings.current.values.fullscreen and not _dragging:
		var inside: Vector2 = _pointer.clamp(
			Vector2.ONE * EDGE, Display.current.size - Vector2.ONE * EDGE
		)
		push += (_pointer - inside).sign()
	if push:
		_camera.focus += (
			push * _camera.ground_a_pixel() * Display.current.size.y * PAN_SPEED * delta
		)


func _notification(what: int) -> void:
	if (
		what
		in [NOTIFICATION_PAUSED, NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_WM_MOUSE_EXIT]
	):
		_dragging = false
		_pointer = Display.current.size / 2.0


## Sees events before the HUD does, so that a drag can cross a panel.
func _input(event: InputEvent) -> void:
	if event.is_action_released(&"camera_drag"):
		_dragging = false
	var mouse: InputEventMouse = event as InputEventMouse
	if mouse and not Gestures.is_a_finger(event):
		if _dragging:
			_camera.focus += (_pointer - mouse.position) * _camera.ground_a_pixel()
		_pointer = mouse.position


func _unhandled_input(event: InputEvent) -> void:
	# The wheel zooms on the pointer, and a key on the middle of the screen.
	var anchor: Vector2 = _pointer if event is InputEventMouse else Display.current.size / 2.0
	if event.is_action_pressed(&"camera_drag"):
		_dragging = true
	elif event.is_action_pressed(&"zoom_in", true):
		_camera.zoom(1.0 / ZOOM_STEP, anchor)
	elif event.is_action_pressed(&"zoom_out", true):
		_camera.zoom(ZOOM_STEP, anchor)
	elif event.is_action_pressed(&"camera_home"):
		_camera.go_home()
