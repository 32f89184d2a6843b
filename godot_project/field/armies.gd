class_name Armies
extends Node3D
## Every unit that the camera sees, and the effects of their fighting: two draw calls.

const SHADER: Shader = preload("res://field/orcs.gdshader")
## In hexes: how far from the screen's edge a unit can stand and still show.
const OVERHANG: float = 1.5

var orcs: Batch
var effects: Batch

var _sim: SimServer
var _camera: BattleCamera
var _window: Rect2


func _init(session: Session, camera: BattleCamera) -> void:
	_sim = session.sim
	_camera = camera
	var looks: PackedVector2Array = []
	for role: Dictionary in session.roles:
		looks.append(Vector2(Palette.picture_of(role), Palette.ORC_SIZES.get(role.name, 1.0)))
	var material: Material = Batch.material_of(
		SHADER, {"sheet": Palette.ORCS, "looks": looks}, Batch.Layer.ORCS
	)
	orcs = Batch.new(QuadMesh.new(), material, session.map.radius)
	effects = Effects.batch_for(session)
	add_child(orcs)
	add_child(effects)
	session.changed.connect(_fill)


## Between ticks, the buffers are filled again only if the camera leaves the ground that they cover.
func _process(_delta: float) -> void:
	if not _window.encloses(_camera.visible_ground().grow(OVERHANG)):
		_fill()


func _fill() -> void:
	_window = _camera.visible_ground().grow(OVERHANG + 0.1 * _camera.size)
	_sim.set_window(_window)
	orcs.fill(_sim.unit_instances())
	effects.fill(_sim.effect_instances())
