shader_type spatial;
render_mode unshaded, skip_vertex_transform, depth_test_disabled, cull_disabled, fog_disabled;

// One particle. gdextension/effect_instances.cpp fills in the instance.

#include "res://art/sheet.gdshaderinc"
#include "res://field/field.gdshaderinc"

uniform sampler2D sheet : source_color, filter_linear_mipmap, repeat_disable;

// In the order of Effects.Motion.
const int FLY = 0;
const int FLY_BACK = 1;
const int TRAIL = 2;
const int RISE = 3;
const int FALL = 4;
const int BURST = 5;
const int SWIRL = 6;
const int SWELL = 7;
const int SPREAD = 8;

varying vec2 sheet_uv;
varying flat vec4 tint;

void vertex() {
	vec2 to_source = MODEL_MATRIX[0].xy;
	float size = MODEL_MATRIX[0].z;
	float t = (MODEL_MATRIX[1].x + tick_fraction) / MODEL_MATRIX[1].y;
	size *= step(0.0, t) * step(t, 1.0);
	t = clamp(t, 0.0, 1.0);
	float reach = MODEL_MATRIX[1].z + 0.45;
	int look = int(MODEL_MATRIX[2].x + 0.5);
	int motion = look >> 5;
	float share = fract(MODEL_MATRIX[2].z);
	vec2 foot = MODEL_MATRIX[3].xz;
	float luck = scatter(foot, MODEL_MATRIX[2].z * 37.0);
	vec2 stray = turned(vec2(reach * (0.35 + 0.65 * luck), 0.0), TAU * share + floor(MODEL_MATRIX[2].z));

	float height = 0.24;
	float spin = 0.0;
	float opacity = smoothstep(1.0, 0.65, t);
	vec2 squash = vec2(1.0);
	if (motion <= TRAIL) {
		float way = motion == FLY ? 1.0 - t : motion == FLY_BACK ? t : 1.0 - share;
		foot += to_source * way + (motion == TRAIL ? vec2(0.0) : 0.2 * stray);
		height += min(length(to_source), 4.0) * way * (1.0 - way);
		spin = 5.0 * t;
		size *= motion == TRAIL ? 1.0 - t * t : 1.0;
		opacity = 1.0;
	} else if (motion == RISE) {
		foot += 0.8 * stray;
		height += 0.15 + 0.7 * t;
		size *= min(t * 6.0, 1.0);
	} else if (motion == FALL) {
		foot += stray;
		height = 2.2 * max(1.0 - t * 1.3, 0.0) + 0.1;
		spin = 3.0 * t;
		opacity *= min(t * 5.0, 1.0);
	} else if (motion == BURST) {
		foot += 1.4 * stray * sqrt(t);
		height += 1.6 * t * (1.0 - t) * (0.4 + luck);
		spin = (luck - 0.5) * 8.0 * t;
		size *= 1.0 - 0.5 * t;
	} else if (motion == SWIRL) {
		foot += turned(stray, 5.0 * t) * (1.2 - t);
		height += 0.5 * t;
		spin = 4.0 * t;
	} else if (motion == SWELL) {
		size *= 0.6 + 0.4 * sqrt(t);
	} else {
		size *= reach * (0.35 + 0.75 * sqrt(t));
		height = 0.0;
		spin = -5.0 * t;
		squash.y = FORESHORTENING;
	}

	vec2 offset = turned((2.0 * UV - 1.0) * vec2(size, -size), spin * liveliness) * squash;
	VERTEX = upright(VIEW_MATRIX, vec3(foot.x, 0.0, foot.y), offset + vec2(0.0, height));
	sheet_uv = sheet_corner(float(look & 31)) + UV / 5.0;
	tint = vec4(colour_of_side(MODEL_MATRIX[2].y), opacity);
}

void fragment() {
	vec4 painted = texture(sheet, sheet_uv);
	ALBEDO = tinted(painted.rgb, tint.rgb);
	ALPHA = painted.a * tint.a;
}
