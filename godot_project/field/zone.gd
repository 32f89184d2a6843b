class_name Zone
extends MeshInstance3D
## An outline on the ground, round the hexes within some distance of one.

const SHADER: Shader = preload("res://field/zone.gdshader")

var colour: Color = Color.WHITE:
	set(value):
		colour = value
		_material.set_shader_parameter(&"colour", value)

var _material: ShaderMaterial = Batch.material_of(SHADER, {}, Batch.Layer.ZONES)


func _init(fill: float = 0.15) -> void:
	var plane: PlaneMesh = PlaneMesh.new()
	plane.size = Vector2.ONE
	mesh = plane
	material_override = _material
	_material.set_shader_parameter(&"fill", fill)


func cover(centre: Vector2, reach: int, tint: Color) -> void:
	position = Vector3(centre.x, 0.02, centre.y)
	extra_cull_margin = reach + 1
	colour = tint
	_material.set_shader_parameter(&"reach", float(reach))
	show()
