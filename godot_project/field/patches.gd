class_name Patches
extends Node3D
## What lies on the ground for a while, and the warning of the Hollow's next event.

const WARNING: Color = Color("3b3550")
const FLOOD: Color = Color("5b9db8")
## Above any ground that can be walked on.
const FLOOD_HEIGHT: float = 0.12
## In the order of the sim's kinds, after the flood.
const PICTURES: Array[Array] = [
	[Palette.Prop.RUBBLE, {"size": 1.15, "stray": 0.05, "shift": Vector2(0.0, 0.15)}],
	[Palette.Prop.BARRICADE, {"size": 1.2, "shift": Vector2(0.0, 0.2)}],
	[Palette.Prop.FLAME, {"size": 1.1, "sway": 0.14, "shift": Vector2(0.0, 0.05)}],
	[Palette.Prop.VINES, {"size": 1.25, "sway": 0.05, "shift": Vector2(0.0, 0.2)}],
]

var _session: Session
var _batches: Array[Batch] = []
var _zone: Zone = Zone.new(0.4)
var _caption: Caption = Caption.new()


func _init(session: Session) -> void:
	_session = session
	_batches.append(Ground.water(FLOOD, FLOOD_HEIGHT, session.map.radius))
	for picture: Array in PICTURES:
		var material: Material = Batch.prop_material(picture[0], picture[1])
		_batches.append(Batch.new(QuadMesh.new(), material, session.map.radius))
	for child: Node in _batches + [_zone, _caption]:
		add_child(child)
	session.changed.connect(_on_changed)


func _on_changed() -> void:
	for kind: int in _batches.size():
		_batches[kind].fill(_session.sim.patch_instances(kind))
	var warning: Variant = _session.warning
	_zone.visible = warning != null
	_caption.visible = warning != null
	if warning:
		var centre: Vector2 = _session.centre_of(warning.hex)
		var pulse: float = 0.6 + 0.4 * _session.pulse()
		_zone.cover(centre, maxi(warning.radius, 1), Color(WARNING, pulse))
		_caption.stand_below(centre - Vector2(0.0, 0.72))
		var left: String = _session.countdown(warning.fires_at - _session.sim.tick())
		_caption.text = "%s in %s" % [(warning.kind as String).capitalize(), left]
