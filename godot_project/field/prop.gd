class_name Prop
extends MeshInstance3D
## One picture from the sheet of props, standing on the ground. It hides no orc.

var _material: ShaderMaterial


func _init(picture: Palette.Prop, size: float, side: int = 0) -> void:
	mesh = QuadMesh.new()
	_material = Batch.prop_material(picture, {"size": size, "side": float(side), "sink": 0.2})
	material_override = _material
	extra_cull_margin = size


func stand_at(point: Vector2) -> void:
	position = Vector3(point.x, 0.0, point.y)


func show_picture(picture: Palette.Prop) -> void:
	_material.set_shader_parameter(&"picture", float(picture))
