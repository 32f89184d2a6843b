class_name Effects
extends RefCounted
## What each cue looks like. gdextension/cues.h lists the cues.

## In the order of effects.gdshader.
enum Motion { FLY, FLY_BACK, TRAIL, RISE, FALL, BURST, SWIRL, SWELL, SPREAD }
## In the order of effects.svg.
enum Picture {
	STAR,
	STONE,
	PUFF,
	BALL,
	GHOST,
	APPLE,
	LEAF,
	DROP,
	EMBER,
	CRYSTAL,
	SPARKLE,
	CROSS,
	SLASH,
	SHIELD,
	CHEVRON,
	BRICK,
	HALO,
	WISP,
	RING,
	SPIRAL,
	BLAST,
	HEART,
	SMOKE,
	GLOOM
}

const SHADER: Shader = preload("res://field/effects.gdshader")
const SHEET: Texture2D = preload("res://art/effects.svg")
## The cue, motion and picture; how many, their size, their life in ticks, and the ticks between.
const EMITTERS: Array[Array] = [
	["blow", Motion.BURST, Picture.STAR, 1, 0.12, 5, 0.0],
	["shot", Motion.FLY, Picture.STONE, 1, 0.085, 6, 0.0],
	["death", Motion.SWELL, Picture.BALL, 1, 0.4, 3, 0.0],
	["death", Motion.BURST, Picture.PUFF, 5, 0.15, 8, 0.0],
	["death", Motion.RISE, Picture.GHOST, 1, 0.2, 20, 0.0],
	["wither", Motion.BURST, Picture.LEAF, 4, 0.1, 10, 0.0],
	["spawn", Motion.BURST, Picture.PUFF, 3, 0.12, 6, 0.0],
	["explosion", Motion.SWELL, Picture.BLAST, 1, 1.3, 7, 0.0],
	["explosion", Motion.BURST, Picture.EMBER, 9, 0.17, 11, 0.0],
	["harvest", Motion.RISE, Picture.APPLE, 1, 0.11, 14, 0.0],
	["drain", Motion.SWIRL, Picture.WISP, 1, 0.17, 16, 0.0],
	["node_spent", Motion.BURST, Picture.SMOKE, 8, 0.3, 14, 0.0],
	["rise", Motion.SPREAD, Picture.GLOOM, 1, 1.8, 14, 0.0],
	["rise", Motion.SWIRL, Picture.WISP, 5, 0.17, 16, 1.0],
	["turn", Motion.SPREAD, Picture.RING, 1, 1.8, 12, 0.0],
	["turn", Motion.BURST, Picture.HEART, 6, 0.15, 14, 0.0],
	["incursion", Motion.SPREAD, Picture.GLOOM, 3, 5.0, 18, 4.0],
	["incursion", Motion.RISE, Picture.WISP, 10, 0.3, 20, 1.0],
	["earthquake", Motion.BURST, Picture.STONE, 20, 0.17, 14, 0.4],
	["earthquake", Motion.RISE, Picture.SMOKE, 12, 0.4, 16, 0.5],
	["flood", Motion.SPREAD, Picture.SPIRAL, 1, 1.1, 18, 0.0],
	["flood", Motion.FALL, Picture.DROP, 28, 0.13, 10, 0.5],
	["haste", Motion.RISE, Picture.CHEVRON, 2, 0.14, 9, 2.0],
	["leap", Motion.TRAIL, Picture.PUFF, 6, 0.15, 7, 0.4],
	["forage", Motion.BURST, Picture.APPLE, 4, 0.11, 12, 0.0],
	["frenzy", Motion.SWELL, Picture.SLASH, 1, 0.36, 9, 0.0],
	["volley", Motion.FALL, Picture.STONE, 9, 0.09, 8, 0.5],
	["volley", Motion.SPREAD, Picture.RING, 1, 1.2, 10, 0.0],
	["brace", Motion.SWELL, Picture.SHIELD, 1, 0.52, 12, 0.0],
	["evade", Motion.BURST, Picture.SMOKE, 5, 0.18, 10, 0.0],
	["mend", Motion.RISE, Picture.CROSS, 5, 0.12, 14, 1.0],
	["redeem", Motion.FLY, Picture.HEART, 8, 0.11, 7, 3.0],
	["redeem", Motion.RISE, Picture.HALO, 1, 0.26, 24, 0.0],
	["wave_leap", Motion.TRAIL, Picture.DROP, 12, 0.22, 10, 0.4],
	["wave_leap", Motion.BURST, Picture.DROP, 10, 0.14, 12, 0.0],
	["barricade", Motion.FALL, Picture.BRICK, 12, 0.16, 8, 0.4],
	["vines", Motion.SWIRL, Picture.LEAF, 10, 0.14, 18, 0.8],
	["fire", Motion.RISE, Picture.EMBER, 18, 0.17, 14, 0.6],
	["drag", Motion.SPREAD, Picture.SPIRAL, 1, 1.1, 16, 0.0],
	["drag", Motion.FLY_BACK, Picture.DROP, 8, 0.14, 8, 1.0],
	["freeze", Motion.SPREAD, Picture.RING, 1, 1.1, 8, 0.0],
	["freeze", Motion.BURST, Picture.CRYSTAL, 14, 0.2, 14, 0.0],
	["swap", Motion.FLY, Picture.SPARKLE, 7, 0.2, 9, 1.0],
	["swap", Motion.FLY_BACK, Picture.SPARKLE, 7, 0.2, 9, 1.0],
]


static func batch_for(session: Session) -> Batch:
	for row: Array in EMITTERS:
		session.sim.add_emitter(row[0], row[1] * 32 + row[2], row[3], row[4], row[5], row[6])
	var material: Material = Batch.material_of(SHADER, {"sheet": SHEET}, Batch.Layer.EFFECTS)
	return Batch.new(QuadMesh.new(), material, session.map.radius)
