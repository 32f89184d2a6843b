class_name BattleCamera
extends Camera3D
## An orthographic camera that looks down on the ground at a fixed angle.

signal moved

const PITCH: float = deg_to_rad(48.0)
const DISTANCE: float = 400.0
## The height of the view, in hex widths.
const NEAREST: float = 3.5
const USUAL: float = 8.5
const ON_A_PHONE: float = 6.5

var focus: Vector2 = Vector2.ZERO:
	set(point):
		focus = point.clamp(-_extent, _extent)
		position = Vector3(focus.x, 0.0, focus.y) + basis.z * DISTANCE
		moved.emit()

var _session: Session
var _extent: Vector2


func _init(session: Session) -> void:
	_session = session
	var radius: int = session.map.radius
	_extent = Vector2(radius, session.sim.hex_centre(Vector2i(0, radius)).y)
	projection = PROJECTION_ORTHOGONAL
	rotation.x = -PITCH
	far = 2.0 * DISTANCE
	size = ON_A_PHONE if Display.current.is_compact else USUAL
	go_home()
	if session.side == Session.SPECTATOR:
		show_all()
	session.happened.connect(_on_happened)


## The point of the ground under a point of the screen.
func ground_at(screen: Vector2) -> Vector2:
	return focus + (screen - Display.current.size / 2.0) * ground_a_pixel()


func ground_a_pixel() -> Vector2:
	return size / Display.current.size.y * Vector2(1.0, 1.0 / sin(PITCH))


func visible_ground() -> Rect2:
	return Rect2(ground_at(Vector2.ZERO), Display.current.size * ground_a_pixel())


## The ground under `anchor`, a point of the screen, stays there.
func zoom(factor: float, anchor: Vector2) -> void:
	var before: Vector2 = ground_at(anchor)
	size = clampf(size * factor, NEAREST, _furthest())
	focus += before - ground_at(anchor)


func show_all() -> void:
	size = _furthest()
	focus = Vector2.ZERO


func go_home() -> void:
	if _session.viewer == Session.SPECTATOR:
		focus = Vector2.ZERO
	else:
		var camp: Vector2 = _session.centre_of(_session.map.camps[_session.viewer])
		focus = camp.move_toward(Vector2.ZERO, 2.5) + Vector2(0.0, 0.3)


func _furthest() -> float:
	var whole: Vector2 = (
		2.0 * _extent * Vector2(1.1 / Display.current.size.aspect(), 1.35 * sin(PITCH))
	)
	return maxf(USUAL, maxf(whole.x, whole.y))


func _on_happened(news: Dictionary) -> void:
	if "earthquake" in news.heard and not Settings.current.values.reduced_motion:
		create_tween().tween_method(_shake, 1.0, 0.0, 0.8)


func _shake(strength: float) -> void:
	v_offset = 0.1 * strength * sin(strength * 40.0)
