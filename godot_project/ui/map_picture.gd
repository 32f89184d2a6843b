class_name MapPicture
extends ColorRect
## A whole map from above, with its nodes and camps.

const SHADER: Shader = preload("res://ui/map_picture.gdshader")

var _extent: Vector2
var _nodes: PackedVector2Array = []
var _camps: PackedVector2Array = []
## Drawn on a child, which the shader does not touch.
var _landmarks: Node2D = Node2D.new()


func _init(sim: SimServer, ground: Texture2D, width: float) -> void:
	var map: Dictionary = sim.describe("map")
	_extent = Vector2(1.0, 0.866) * (2.0 * map.radius + 2.0)
	custom_minimum_size = (_extent / _extent.x * width).round()
	size_flags_horizontal = SIZE_SHRINK_CENTER
	size_flags_vertical = SIZE_SHRINK_CENTER
	mouse_filter = MOUSE_FILTER_PASS
	var colours: PackedColorArray = Biomes.flat_colours(map.biomes, Look.SUNK)
	var uniforms: Dictionary = {
		"ground": ground, "biomes": colours, "extent": _extent, "radius": float(map.radius)
	}
	material = Batch.material_of(SHADER, uniforms, Batch.Layer.ZONES)
	for node: Dictionary in sim.describe("nodes"):
		_nodes.append(sim.hex_centre(Vector2i(node.hex[0], node.hex[1])))
	for camp: Array in map.camps:
		_camps.append(sim.hex_centre(Vector2i(camp[0], camp[1])))
	_landmarks.draw.connect(_draw_landmarks)
	add_child(_landmarks)


func pixel_of(ground: Vector2) -> Vector2:
	return (ground / _extent + Vector2(0.5, 0.5)) * custom_minimum_size


func ground_of(pixel: Vector2) -> Vector2:
	return (pixel / custom_minimum_size - Vector2(0.5, 0.5)) * _extent


func _draw_landmarks() -> void:
	var scale_up: float = custom_minimum_size.x / 180.0
	for node: Vector2 in _nodes:
		var extent: Vector2 = Vector2.ONE * (11.0 if _nodes.size() < 20 else 7.0) * scale_up
		# Above the hex, so that whoever is on it shows.
		_landmarks.draw_texture_rect(
			Palette.icon(Palette.Icon.FOOD),
			Rect2(pixel_of(node) - extent * Vector2(0.5, 0.9), extent),
			false
		)
	for side: int in _camps.size():
		var tent: PackedVector2Array = []
		for corner: Vector2 in [Vector2(0, -8), Vector2(7, 4), Vector2(-7, 4), Vector2(0, -8)]:
			tent.append(pixel_of(_camps[side]) + corner * scale_up)
		_landmarks.draw_colored_polygon(tent.slice(1), Palette.side_colour(side))
		_landmarks.draw_polyline(tent, Palette.INK, scale_up, true)
