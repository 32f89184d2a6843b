class_name HexMesh
extends RefCounted
## One hex of ground, in as few triangles as can be. Its shader draws the bevel.

const CORNER_RADIUS: float = 0.5776
const DEPTH: float = 0.62
const TOP: PackedInt32Array = [0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5]
## Only the two that face the camera. Corners 6 to 8 are below corners 0 to 2.
const WALLS: PackedInt32Array = [0, 6, 7, 0, 7, 1, 1, 7, 8, 1, 8, 2]


static func build(with_walls: bool) -> ArrayMesh:
	var tool: SurfaceTool = SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	for corner: int in 9 if with_walls else 6:
		var flat: Vector2 = Vector2.from_angle(TAU * (corner + 0.5) / 6.0) * CORNER_RADIUS
		tool.add_vertex(Vector3(flat.x, 0.0 if corner < 6 else -DEPTH, flat.y))
	for corner: int in TOP + WALLS if with_walls else TOP:
		tool.add_index(corner)
	return tool.commit()
