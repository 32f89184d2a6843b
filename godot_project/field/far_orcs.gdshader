shader_type spatial;
render_mode unshaded, skip_vertex_transform, cull_disabled, fog_disabled;

// A unit that is a few pixels high: opaque, so that it needs no sorting, and with no pose.

#include "res://field/orc_instance.gdshaderinc"

uniform sampler2D sheet : source_color, filter_nearest_mipmap, repeat_disable;

// The part of a picture that is drawn, which is the ball and its hat.
const vec4 CROP = vec4(0.2, 0.2, 0.6, 0.66);

varying vec2 sheet_uv;
varying flat vec3 side_colour;

void vertex() {
	vec2 look = looks[identity_of(MODEL_MATRIX) & 63];
	vec2 uv = CROP.xy + CROP.zw * UV;
	vec2 foot = foot_of(MODEL_MATRIX);
	VERTEX = upright(VIEW_MATRIX, vec3(foot.x, 0.0, foot.y), (uv - FOOT) * vec2(1.3, -1.3) * WIDTH * look.y);
	sheet_uv = sheet_corner(look.x) + uv / 5.0;
	side_colour = mix(colour_of_side(float(side_of(MODEL_MATRIX))), vec3(1.0), has(MODEL_MATRIX[2].y, SELECTED) ? 0.45 : 0.0);
}

void fragment() {
	vec4 painted = texture(sheet, sheet_uv);
	ALBEDO = mix(tinted(painted.rgb, side_colour), side_colour, 0.3);
	ALPHA = painted.a;
	ALPHA_SCISSOR_THRESHOLD = 0.5;
}
