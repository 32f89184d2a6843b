shader_type spatial;
render_mode unshaded, skip_vertex_transform, depth_draw_always, cull_disabled, fog_disabled;

#include "res://field/field.gdshaderinc"
#include "res://art/sheet.gdshaderinc"

uniform sampler2D sheet : source_color, filter_linear_mipmap, repeat_disable;
// It shows one of `choices` pictures, from `picture` on, on a share `chance` of its instances.
uniform float picture;
uniform float choices = 1.0;
uniform float chance = 1.0;
uniform float size = 1.0;
// From the middle of the hex, and how far it may stray from there.
uniform vec2 shift;
uniform float stray = 0.0;
uniform float sway = 0.0;
uniform float side = 0.0;
// Of the ground under it.
uniform float height = 0.0;
// Above 0, its depth is that of the ground that it covers, so that it hides no orc. Of two such
// props, the one that sinks further is beneath.
uniform float sink = 0.0;

varying vec2 sheet_uv;
varying flat vec3 side_colour;
varying flat vec2 state;

void vertex() {
	vec2 place = MODEL_MATRIX[3].xz + shift;
	vec2 foot = place + stray * (2.0 * vec2(scatter(place, 1.0), scatter(place, 2.0)) - 1.0);
	float scale = size * (1.0 + stray * (scatter(place, 3.0) - 0.5)) * step(scatter(place, 4.0), chance);
	vec2 offset = vec2(UV.x - 0.5, 0.86 - UV.y) * scale;
	offset.x += liveliness * sway * offset.y * sin(game_seconds * (1.5 + 40.0 * sway) + foot.x * 2.0 + foot.y);
	VERTEX = upright(VIEW_MATRIX, vec3(foot.x, height, foot.y), offset);
	VERTEX.z -= sink > 0.0 ? 0.9 * offset.y + sink : 0.0;
	sheet_uv = sheet_corner(picture + floor(scatter(place, 5.0) * choices * 0.999)) + UV / 5.0;
	side_colour = colour_of_side(side);
	state = state_at(foot);
}

void fragment() {
	vec4 painted = texture(sheet, sheet_uv);
	if (painted.a < 0.1) {
		discard;
	}
	ALBEDO = weathered(tinted(painted.rgb, side_colour), state);
	ALPHA = painted.a;
}
