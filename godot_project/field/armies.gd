class_name Armies
extends Node3D
## Every unit that the camera sees, and the effects of their fighting: two draw calls.

const NEAR: Shader = preload("res://field/orcs.gdshader")
const FAR: Shader = preload("res://field/far_orcs.gdshader")

var orcs: Batch
var effects: Batch

var _sim: SimServer
var _materials: Array[Material] = []


func _init(session: Session) -> void:
	_sim = session.sim
	var looks: PackedVector2Array = []
	for role: Dictionary in session.roles:
		looks.append(Vector2(Palette.picture_of(role), Palette.ORC_SIZES.get(role.name, 1.0)))
	for shader: Shader in [NEAR, FAR]:
		_materials.append(
			Batch.material_of(shader, {"sheet": Palette.ORCS, "looks": looks}, Batch.Layer.ORCS)
		)
	orcs = Batch.new(QuadMesh.new(), _materials[0], session.map.radius)
	effects = Effects.batch_for(session)
	add_child(orcs)
	add_child(effects)
	session.changed.connect(_fill)


func set_far(is_far: bool) -> void:
	orcs.material_override = _materials[int(is_far)]
	_fill()


func _fill() -> void:
	orcs.fill(_sim.unit_instances())
	effects.fill(_sim.effect_instances())
