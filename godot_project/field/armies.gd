class_name Armies
extends Node3D
## Every unit in sight, and the effects of their fighting: two draw calls.

const ORC_SHADER: Shader = preload("res://field/orcs.gdshader")
const EFFECT_SHADER: Shader = preload("res://field/effects.gdshader")

var _sim: SimServer
var _orcs: Batch
var _effects: Batch


func attach(session: Session) -> void:
	_sim = session.sim
	var looks: PackedVector2Array = []
	for role: Dictionary in session.roles:
		looks.append(Vector2(Palette.picture_of(role), Palette.ORC_SIZES.get(role.name, 1.0)))
	var uniforms: Dictionary = {"sheet": Palette.ORCS, "looks": looks}
	var quad: QuadMesh = QuadMesh.new()
	var radius: int = session.map.radius
	_orcs = Batch.new(quad, Batch.material_of(ORC_SHADER, uniforms, Batch.Layer.ORCS), radius)
	_effects = Batch.new(quad, Batch.material_of(EFFECT_SHADER, {}, Batch.Layer.EFFECTS), radius)
	add_child(_orcs)
	add_child(_effects)
	session.changed.connect(_on_changed)


func _on_changed() -> void:
	_orcs.fill(_sim.unit_instances())
	_effects.fill(_sim.effect_instances())
