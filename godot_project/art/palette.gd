class_name Palette
extends RefCounted
## The colours of sides, and where each role, prop and icon is in its picture sheet.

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

enum Icon {
	FOOD,
	ORC,
	CLOCK,
	MENU,
	ATTACK,
	STOP,
	HOLD,
	RALLY,
	ARMY,
	IDLE,
	QUEUE,
	CROSS,
	PLAY,
	PAUSE,
	ALERT,
	LEFT,
	RIGHT,
	BIN,
	DICE,
	HEART,
	BOOT,
	DOWNLOAD,
	EYE
}

const ORCS: Texture2D = preload("res://art/orcs.svg")
const PROPS: Texture2D = preload("res://art/props.svg")
const ABILITIES: Texture2D = preload("res://art/abilities.svg")
const ICONS: Texture2D = preload("res://art/icons.svg")
const TINT: Shader = preload("res://art/tinted_icon.gdshader")
## Each sheet is this many pictures across and down.
const SHEET_CELLS: int = 5

## The four players, then the Hollow.
const SIDES: Dictionary[String, Color] = {
	"Blue": Color("3f9bf0"),
	"Red": Color("f0563c"),
	"Gold": Color("f5c531"),
	"Violet": Color("b06cf0"),
	"Hollow": Color("a3a7b0")
}
## These differ in lightness too, and none relies on telling red from green.
const COLOUR_BLIND_SIDES: Dictionary[String, Color] = {
	"Blue": Color("2f6fe8"),
	"Orange": Color("ff9d1f"),
	"White": Color("f6f3e6"),
	"Plum": Color("93356f"),
	"Hollow": Color("8a8e98")
}
const HOLLOW: int = 4
const INK: Color = Color("2b1d16")
const CREAM: Color = Color("fff3d9")
const GOOD: Color = Color("a8ec72")
const AIM: Color = Color("8ff0ff")
const BAD: Color = Color("ff8f7a")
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

static var _icons: Dictionary[Icon, Texture2D] = {}


static func side_colour(side: int) -> Color:
	return _sides().values()[side]


static func side_name(side: int) -> String:
	return _sides().keys()[side]


## Hands the side colours to the shaders.
static func publish() -> void:
	var image: Image = Image.create_empty(SIDES.size(), 1, false, Image.FORMAT_RGBA8)
	for side: int in SIDES.size():
		image.set_pixel(side, 0, side_colour(side))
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
	material.set_shader_parameter(&"side", float(side))
	rect.texture = _cut_out(ORCS, picture_of(role), 0.06)
	rect.material = material


static func ability_icon(ability: Dictionary) -> Texture2D:
	return _cut_out(ABILITIES, maxi(ABILITY_PICTURES.find(ability.mechanic), 0), 0.0)


static func icon(picture: Icon) -> Texture2D:
	if picture not in _icons:
		_icons[picture] = _cut_out(ICONS, picture, 0.0)
	return _icons[picture]


static func _sides() -> Dictionary[String, Color]:
	return COLOUR_BLIND_SIDES if Settings.current.values.colour_blind else SIDES


static func _cut_out(sheet: Texture2D, picture: int, trim: float) -> AtlasTexture:
	var width: float = sheet.get_width() / float(SHEET_CELLS)
	var corner: Vector2 = Vector2(picture % SHEET_CELLS, floori(picture / float(SHEET_CELLS)))
	var atlas: AtlasTexture = AtlasTexture.new()
	atlas.atlas = sheet
	atlas.region = Rect2(corner * width, Vector2(width, width)).grow(-trim * width)
	return atlas
