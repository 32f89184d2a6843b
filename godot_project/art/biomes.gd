class_name Biomes
extends RefCounted
## What each biome looks like.

## Its colour and height. Walkable ground stays near 0, where the orcs and the pointer are.
const TILES: Dictionary[String, Array] = {
	"grass": [Color("8cc152"), 0.0],
	"trail": [Color("d9b678"), -0.04],
	"sand": [Color("f0dca0"), -0.08],
	"marsh": [Color("6aa37a"), -0.09],
	"meadow": [Color("aed35c"), 0.05],
	"orchard": [Color("cfd257"), 0.09],
	"honeyfield": [Color("f0c44e"), 0.11],
	"water": [Color("3aa9d6"), -0.26],
	"forest": [Color("5b9a45"), 0.2],
	"rock": [Color("b0a896"), 0.32],
}
const EARTH: Color = Color("a8744a")
const CLIFF: Color = Color("8a8276")
## A biome that a designer added looks like the plainest one of its kind.
const STAND_INS: Dictionary[String, String] = {"land": "grass", "water": "water", "blocked": "rock"}
const FLOWERS: Dictionary = {"size": 0.5, "stray": 0.28, "chance": 0.8, "sink": 0.33}
const TREE: Dictionary = {"stray": 0.08, "choices": 2.0, "sway": 0.012}

## For each biome, its props: a picture and prop.gdshader's settings.
static var scenery: Dictionary[String, Array] = {
	"grass":
	[[Palette.Prop.TUFT, {"size": 0.36, "stray": 0.3, "chance": 0.35, "sway": 0.04, "sink": 0.33}]],
	"sand": [[Palette.Prop.PEBBLES, {"size": 0.4, "stray": 0.25, "chance": 0.4, "sink": 0.33}]],
	"marsh": [[Palette.Prop.REEDS, {"size": 0.6, "stray": 0.26, "sway": 0.04}]],
	"meadow": [[Palette.Prop.FLOWERS, FLOWERS]],
	"orchard": [[Palette.Prop.FLOWERS, FLOWERS]],
	"honeyfield": [[Palette.Prop.FLOWERS, FLOWERS]],
	"forest":
	[
		[Palette.Prop.PINE, TREE.merged({"size": 0.9, "shift": Vector2(-0.2, -0.18)})],
		[Palette.Prop.PINE, TREE.merged({"size": 1.05, "shift": Vector2(0.14, 0.16)})],
	],
	"rock":
	[
		[
			Palette.Prop.BOULDER,
			{"size": 0.95, "stray": 0.08, "choices": 2.0, "shift": Vector2(0.0, 0.12)}
		]
	],
}


## A key of TILES.
static func look_of(biome: Dictionary) -> String:
	var fits: bool = biome.name in TILES and (biome.name == "water") == (biome.passage == "water")
	return biome.name if fits else STAND_INS[biome.passage]


## For a flat picture, indexed as the ground image's alpha is.
static func flat_colours(biomes: Array, off_the_map: Color) -> PackedColorArray:
	var colours: PackedColorArray = [off_the_map]
	for biome: Dictionary in biomes:
		var colour: Color = TILES[look_of(biome)][0]
		colours.append(colour.darkened(0.25) if biome.passage == "blocked" else colour)
	return colours
