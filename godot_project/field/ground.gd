class_name Ground
extends Node3D
## The hexes, what grows on them, and the sea round them.

const LAND: Shader = preload("res://field/ground.gdshader")
const WATER: Shader = preload("res://field/water.gdshader")
const FAR: Shader = preload("res://field/far_ground.gdshader")
const SEA: int = -1

var _session: Session
## By the biome's index: its tiles, and then its props.
var _batches: Dictionary[int, Array] = {}
var _from_afar: MeshInstance3D = MeshInstance3D.new()


func _init(session: Session) -> void:
	_session = session
	var biomes: Array = session.map.biomes
	for index: int in biomes.size():
		_batches[index] = _batches_for(Biomes.look_of(biomes[index]))
	_batches[SEA] = _batches_for("water")
	var outline: CylinderMesh = CylinderMesh.new()
	outline.radial_segments = 6
	outline.rings = 0
	outline.height = 0.01
	outline.top_radius = session.map.radius + 3.0
	outline.bottom_radius = outline.top_radius
	_from_afar.mesh = outline
	_from_afar.rotation.y = TAU / 12.0
	var uniforms: Dictionary = {
		"ground": session.ground,
		"biomes": Biomes.flat_colours(biomes, Biomes.TILES.water[0]),
		"deep": RenderingServer.get_default_clear_color()
	}
	_from_afar.material_override = Batch.material_of(FAR, uniforms, Batch.Layer.ZONES)
	add_child(_from_afar)
	RenderingServer.global_shader_parameter_set(&"ground_state", session.ground)
	RenderingServer.global_shader_parameter_set(&"map_radius", float(session.map.radius))


static func water(colour: Color, height: float, map_radius: int) -> Batch:
	var uniforms: Dictionary = {
		"colour": colour, "height": height, "deep": RenderingServer.get_default_clear_color()
	}
	return Batch.new(
		HexMesh.build(false), Batch.material_of(WATER, uniforms, Batch.Layer.ZONES), map_radius
	)


## With what is in the sim's window. From afar it is one flat sheet, on which obstacles stand.
func fill(is_far: bool) -> void:
	_from_afar.visible = is_far
	for index: int in _batches:
		var stands: bool = (
			not is_far or (index != SEA and _session.map.biomes[index].passage == "blocked")
		)
		var hexes: PackedFloat32Array = (
			_session.sim.ground_instances(index) if stands else PackedFloat32Array()
		)
		for batch: Batch in _batches[index]:
			batch.fill(hexes)


func _batches_for(look: String) -> Array[Batch]:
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
		add_child(batch)
	return batches
