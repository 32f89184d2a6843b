class_name HexMesh
extends RefCounted
## One hex of ground: a flat top, a darker rim, and the two walls that face the camera.

const CORNER_RADIUS: float = 0.5774
const RIM: float = 0.94
const DEPTH: float = 0.6


static func build() -> ArrayMesh:
	var tool: SurfaceTool = SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	for i: int in 6:
		var a: Vector3 = _corner(i)
		var b: Vector3 = _corner(i + 1)
		_add_fan(tool, [Vector3.ZERO, a * RIM, b * RIM], [1.0, 1.0, 1.0], 0.0)
		_add_fan(tool, [a * RIM, a, b, b * RIM], [1.0, 0.91, 0.91, 1.0], 0.0)
		if i < 2:
			var down: Vector3 = Vector3.DOWN * DEPTH
			var light: float = 0.78 + 0.22 * i
			_add_fan(
				tool, [a, a + down, b + down, b], [light, 0.55 * light, 0.55 * light, light], 1.0
			)
	tool.index()
	return tool.commit()


static func _corner(index: int) -> Vector3:
	var angle: float = TAU * (index + 0.5) / 6.0
	return Vector3(cos(angle), 0.0, sin(angle)) * CORNER_RADIUS


static func _add_fan(
	tool: SurfaceTool, points: Array[Vector3], light: Array[float], earth: float
) -> void:
	for last: int in range(2, points.size()):
		for i: int in [0, last - 1, last]:
			tool.set_color(Color(light[i], earth, 0.0))
			tool.add_vertex(points[i])
