class_name Batch
extends MultiMeshInstance3D
## Draws one of the sim's instance buffers.

## The order in which see-through things are drawn.
enum Layer { ZONES, PROPS, PLANTS, PLAQUES, ORCS, EFFECTS, LABELS }

const INSTANCE_FLOATS: int = 12
const PROP_SHADER: Shader = preload("res://field/prop.gdshader")


func _init(mesh: Mesh, material: Material, map_radius: int) -> void:
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.mesh = mesh
	# The transforms carry data, so the engine must not work out a bounding box from them.
	multimesh.custom_aabb = AABB(Vector3.ZERO, Vector3.ZERO).grow(map_radius + 5.0)
	material_override = material


static func material_of(shader: Shader, uniforms: Dictionary, layer: Layer) -> ShaderMaterial:
	var material: ShaderMaterial = ShaderMaterial.new()
	material.shader = shader
	material.render_priority = layer
	for key: String in uniforms:
		material.set_shader_parameter(key, uniforms[key])
	return material


static func prop_material(picture: Palette.Prop, uniforms: Dictionary) -> ShaderMaterial:
	var all: Dictionary = uniforms.merged({"sheet": Palette.PROPS, "picture": float(picture)})
	return material_of(PROP_SHADER, all, Layer.PROPS)


func fill(buffer: PackedFloat32Array) -> void:
	var count: int = floori(buffer.size() / float(INSTANCE_FLOATS))
	if multimesh.instance_count != count:
		multimesh.instance_count = count
	visible = count > 0
	if visible:
		multimesh.buffer = buffer
