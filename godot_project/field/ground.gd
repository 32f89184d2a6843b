class_name Ground
extends Node3D
## The hexes, what grows on them, and the fog over them.

const SHADER: Shader = preload("res://field/ground.gdshader")
const COLOURS: Dictionary[String, Color] = {
	"grass": Color("86b84f"),
	"trail": Color("cdab72"),
	"sand": Color("e3cf94"),
	"marsh": Color("62946c"),
	"meadow": Color("a5c957"),
	"orchard": Color("c4c652"),
	"honeyfield": Color("e6bb4a"),
	"water": Color("4aa8cf"),
	"forest": Color("55893f"),
	"rock": Color("938d80"),
}
## A biome that a designer added looks like the plainest one of its kind.
const STAND_INS: Dictionary[String, String] = {"land": "grass", "water": "water", "blocked": "rock"}
const FLOWERS: Dictionary = {"size": 0.5, "stray": 0.28, "chance": 0.8}
## For each biome, its props: a picture and prop.gdshader's settings.
const SCENERY: Dictionary[String, Array] = {
	"grass": [[Palette.Prop.TUFT, {"size": 0.36, "stray": 0.3, "chance": 0.35, "sway": 0.04}]],
	"sand": [[Palette.Prop.PEBBLES, {"size": 0.4, "stray": 0.25, "chance": 0.4}]],
	"marsh": [[Palette.Prop.REEDS, {"size": 0.6, "stray": 0.26, "sway": 0.04}]],
	"meadow": [[Palette.Prop.FLOWERS, FLOWERS]],
	"orchard": [[Palette.Prop.FLOWERS, FLOWERS]],
	"honeyfield": [[Palette.Prop.FLOWERS, FLOWERS]],
	"forest":
	[
		[
			Palette.Prop.PINE,
			{
				"size": 0.95,
				"stray": 0.08,
				"choices": 2.0,
				"shift": Vector2(-0.2, -0.18),
				"sway": 0.012
			}
		],
		[
			Palette.Prop.PINE,
			{
				"size": 1.1,
				"stray": 0.08,
				"choices": 2.0,
				"shift": Vector2(0.14, 0.16),
				"sway": 0.012
			}
		],
	],
	"rock":
	[
		[
			Palette.Prop.BOULDER,
			{"size": 1.2, "stray": 0.06, "choices": 2.0, "shift": Vector2(0.0, 0.2)}
		]
	],
}

var _session: Session
var _state: ImageTexture
var _hex: ArrayMesh = HexMesh.build()
var _quad: QuadMesh = QuadMesh.new()


func attach(session: Session) -> void:
	_session = session
	var biomes: Array = session.map.biomes
	for index: int in biomes.size():
		_add_biome(biomes[index], session.sim.ground_instances(index))
	_state = ImageTexture.create_from_image(_state_image())
	RenderingServer.global_shader_parameter_set(&"ground_state", _state)
	RenderingServer.global_shader_parameter_set(&"map_radius", float(session.map.radius))
	session.changed.connect(_on_changed)


func _add_biome(biome: Dictionary, hexes: PackedFloat32Array) -> void:
	var look: String = biome.name if biome.name in COLOURS else STAND_INS[biome.passage]
	var wet: float = float(biome.passage == "water")
	var uniforms: Dictionary = {"colour": COLOURS[look], "height": -0.16 * wet, "ripple": wet}
	_add_batch(_hex, Batch.material_of(SHADER, uniforms, Batch.Layer.ZONES)).fill(hexes)
	for prop: Array in SCENERY.get(look, []):
		_add_batch(_quad, Batch.prop_material(prop[0], prop[1])).fill(hexes)


func _add_batch(mesh: Mesh, material: Material) -> Batch:
	var batch: Batch = Batch.new(mesh, material, _session.map.radius)
	add_child(batch)
	return batch


func _state_image() -> Image:
	var width: int = 2 * _session.map.radius + 1
	return Image.create_from_data(width, width, false, Image.FORMAT_R8, _session.sim.ground_image())


func _on_changed() -> void:
	_state.update(_state_image())
