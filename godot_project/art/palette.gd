class_name Palette
extends RefCounted
## The colours of sides, and where each role and prop is in its picture sheet.

enum Prop {
	PINE,
	OAK,
	BOULDER,
	CRAG,
	TUFT,
	FLOWERS,
	REEDS,
	PEBBLES,
	BUSH,
	APPLE_TREE,
	HIVE,
	STUMP,
	TENT,
	FLAG,
	RUBBLE,
	BARRICADE,
	FLAME,
	VINES
}

const ORCS: Texture2D = preload("res://art/orcs.svg")
const PROPS: Texture2D = preload("res://art/props.svg")
const ABILITIES: Texture2D = preload("res://art/abilities.svg")
const TINT: Shader = preload("res://art/tinted_icon.gdshader")
## Each sheet is this many pictures across and down.
const SHEET_CELLS: int = 5

## The four players, then the Hollow.
const SIDES: Array[Color] = [
	Color("3f9bf0"), Color("f0563c"), Color("f5c531"), Color("b06cf0"), Color("a3a7b0")
]
const SIDE_NAMES: Array[String] = ["Blue", "Red", "Gold", "Violet"]
const AIM: Color = Color("8ff0ff")
const BAD: Color = Color("ff7a66")
const FOOD: Color = Color("ffd56b")

## In the order of orcs.svg.
const ORC_PICTURES: Array[String] = [
	"orcling",
	"skirmisher",
	"slinger",
	"bulwark",
	"runner",
	"carrier",
	"grovemother",
	"cinderling",
	"tidecaller",
	"wall_warden",
	"prismling",
	"hollowling",
	"sapling"
]
## By mechanic, in the order of abilities.svg.
const ABILITY_PICTURES: Array[String] = [
	"haste",
	"leap",
	"forage",
	"frenzy",
	"volley",
	"brace",
	"evade",
	"mend",
	"redeem",
	"wave_leap",
	"barricade",
	"vines",
	"fire",
	"drag",
	"freeze",
	"swap"
]
const ORC_SIZES: Dictionary[String, float] = {
	"orcling": 0.8,
	"bulwark": 1.25,
	"runner": 0.9,
	"grovemother": 1.45,
	"cinderling": 0.9,
	"tidecaller": 1.15,
	"wall_warden": 1.25,
	"sapling": 0.75
}


## Hands the side colours to the shaders.
static func publish() -> void:
	var image: Image = Image.create_empty(SIDES.size(), 1, false, Image.FORMAT_RGBA8)
	for side: int in SIDES.size():
		image.set_pixel(side, 0, SIDES[side])
	var texture: ImageTexture = ImageTexture.create_from_image(image)
	# The rendering server does not keep a global's texture alive.
	Engine.get_main_loop().set_meta(&"side_colours", texture)
	RenderingServer.global_shader_parameter_set(&"side_colours", texture)


## A role that a designer added borrows the picture of the shared role most like it.
static func picture_of(role: Dictionary) -> int:
	var name: String = role.name
	if name not in ORC_PICTURES:
		name = "orcling" if role.gather > 0 else "carrier"
		if role.attack > 0:
			name = "slinger" if role.range > 1 else "skirmisher"
	return ORC_PICTURES.find(name)


## Shows a role, in a side's colour, in a TextureRect.
static func show_orc(rect: TextureRect, role: Dictionary, side: int) -> void:
	var material: ShaderMaterial = ShaderMaterial.new()
	material.shader = TINT
	material.set_shader_parameter(&"side_colour", SIDES[side])
	rect.texture = _cut_out(ORCS, picture_of(role), 0.06)
	rect.material = material


static func ability_icon(ability: Dictionary) -> Texture2D:
	return _cut_out(ABILITIES, maxi(ABILITY_PICTURES.find(ability.mechanic), 0), 0.0)


static func _cut_out(sheet: Texture2D, picture: int, trim: float) -> AtlasTexture:
	var width: float = sheet.get_width() / float(SHEET_CELLS)
	var corner: Vector2 = Vector2(picture % SHEET_CELLS, floori(picture / float(SHEET_CELLS)))
	var atlas: AtlasTexture = AtlasTexture.new()
	atlas.atlas = sheet
	atlas.region = Rect2(corner * width, Vector2(width, width)).grow(-trim * width)
	return atlas
