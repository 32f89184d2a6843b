class_name Field
extends Node3D
## The picture of one session, with no controls and no HUD. Only what the camera sees is drawn.

## In hexes: how far from the screen's edge a thing can stand and still show.
const OVERHANG: float = 2.0
## With a view higher than this, in hex widths, details would not show and are left out.
const FAR: float = 25.0
## A map this small is always drawn in full.
const SMALL_RADIUS: int = 16

var camera: BattleCamera
var armies: Armies

var _session: Session
var _ground: Ground
## The ground that the buffers cover.
var _window: Rect2
var _is_far: bool


func _init(session: Session) -> void:
	_session = session
	camera = BattleCamera.new(session)
	armies = Armies.new(session)
	_ground = Ground.new(session)
	for part: Node in [
		camera, _ground, Camps.new(session), FoodNodes.new(session), Patches.new(session), armies
	]:
		add_child(part)


func _process(_delta: float) -> void:
	var needed: Rect2 = camera.visible_ground().grow(OVERHANG)
	var is_far: bool = camera.size > FAR and _session.map.radius > SMALL_RADIUS
	if _window.encloses(needed) and _window.size.y < 1.6 * needed.size.y and is_far == _is_far:
		return
	_window = needed.grow(0.15 * camera.size)
	_is_far = is_far
	_session.sim.set_window(_window, is_far)
	_ground.fill(is_far)
	armies.set_far(is_far)
