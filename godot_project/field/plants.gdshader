shader_type spatial;
render_mode unshaded, skip_vertex_transform, depth_draw_never, cull_disabled, fog_disabled;

// A node's plant. It shakes while it is picked, and wilts while it is drained. It hides no orc,
// since nodes are where they fight.
// NodeInstances in gdextension/ground_instances.cpp fills in the instance.

#include "res://art/sheet.gdshaderinc"
#include "res://field/field.gdshaderinc"

uniform sampler2D sheet : source_color, filter_linear_mipmap, repeat_disable;
// The picture of the poorest. The two richer ones and the stump follow it.
uniform float bush;

varying vec2 sheet_uv;
varying flat vec2 state;

void vertex() {
	float gatherers = MODEL_MATRIX[0].y;
	float stock = MODEL_MATRIX[0].z;
	bool pays = MODEL_MATRIX[1].x > 0.5;
	float richness = step(150.0, MODEL_MATRIX[1].y) + step(250.0, MODEL_MATRIX[1].y);
	// At the back of the hex, to leave the ground to the gatherers.
	vec2 foot = MODEL_MATRIX[3].xz - vec2(0.0, 0.42);
	vec2 offset = vec2(UV.x - 0.5, 0.86 - UV.y) * (richness > 0.5 ? 1.4 : 1.2) * (0.8 + 0.2 * stock);
	offset.x += liveliness * 0.025 * min(gatherers, 1.0) * offset.y * sin(game_seconds * 9.0 + foot.x);
	VERTEX = upright(VIEW_MATRIX, vec3(foot.x, 0.04, foot.y), offset);
	sheet_uv = sheet_corner(bush + (pays ? richness : 3.0)) + UV / 5.0;
	state = vec2(state_at(foot).x, 1.0 - stock);
}

void fragment() {
	vec4 painted = texture(sheet, sheet_uv);
	ALBEDO = weathered(painted.rgb, state);
	ALPHA = painted.a;
}
