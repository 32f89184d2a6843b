class_name Ground
extends Node3D
## The hexes, what grows on them, and the sea round them.

const LAND: Shader = preload("res://field/ground.gdshader")
const WATER: Shader = preload("res://field/water.gdshader")
const SEA: int = -1

var _session: Session


func _init(session: Session) -> void:
	_session = session
	var biomes: Array = session.map.biomes
	for index: int in biomes.size():
		_add_biome(Biomes.look_of(biomes[index]), session.sim.ground_instances(index))
	_add_biome("water", session.sim.ground_instances(SEA))
	RenderingServer.global_shader_parameter_set(&"ground_state", session.ground)
	RenderingServer.global_shader_parameter_set(&"map_radius", float(session.map.radius))


static func water(colour: Color, height: float, map_radius: int) -> Batch:
	var uniforms: Dictionary = {
		"colour": colour, "height": height, "deep": RenderingServer.get_default_clear_color()
	}
	return Batch.new(
		HexMesh.build(false), Batch.material_of(WATER, uniforms, Batch.Layer.ZONES), map_radius
	)


func _add_biome(look: String, hexes: PackedFloat32Array) -> void:
	if hexes.is_empty():
		return
	var radius: int = _session.map.radius
	var colour: Color = Biomes.TILES[look][0]
	var height: float = Biomes.TILES[look][1]
	var batches: Array[Batch] = []
	if look == "water":
		batches.append(water(colour, height, radius))
	else:
		var uniforms: Dictionary = {
			"colour": colour,
			"height": height,
			"wall": Biomes.CLIFF if look == "rock" else Biomes.EARTH
		}
		batches.append(
			Batch.new(
				HexMesh.build(true), Batch.material_of(LAND, uniforms, Batch.Layer.ZONES), radius
			)
		)
	for prop: Array in Biomes.scenery.get(look, []):
		var settings: Dictionary = prop[1]
		batches.append(
			Batch.new(
				QuadMesh.new(),
				Batch.prop_material(prop[0], settings.merged({"height": height})),
				radius
			)
		)
	for batch: Batch in batches:
		batch.fill(hexes)
		add_child(batch)
