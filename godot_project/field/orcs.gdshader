shader_type spatial;
render_mode unshaded, skip_vertex_transform, depth_draw_never, cull_disabled, fog_disabled;

// One quad a unit: its shadow, selection ring, body and health bar.

#include "res://field/orc_instance.gdshaderinc"

uniform sampler2D sheet : source_color, filter_linear_mipmap, repeat_disable;

varying vec2 body_uv;
varying vec2 from_foot;
varying flat vec2 corner;
// Its alpha is the side.
varying flat vec4 side_colour;
varying flat vec4 glow;
varying flat vec2 health_and_ring;
varying flat vec2 opacity_and_grey;

vec4 glow_of(float marks) {
	float pulse = 0.3 + 0.12 * liveliness * sin(game_seconds * 12.0);
	if (has(marks, FROZEN)) {
		return vec4(1.0, 0.68, 0.12, 0.7);
	} else if (has(marks, CHANNELLING)) {
		return vec4(1.0, 0.96, 0.7, pulse + 0.15);
	} else if (has(marks, BRACE)) {
		return vec4(0.85, 0.92, 1.0, 0.35);
	} else if (has(marks, FRENZY | HASTE)) {
		return vec4(1.0, 0.9, 0.3, 0.6 * pulse);
	}
	return vec4(0.75, 1.0, 1.0, has(marks, MIMICKING) ? pulse : 0.0);
}

void vertex() {
	vec2 velocity = MODEL_MATRIX[0].xy;
	vec2 facing = normalize(MODEL_MATRIX[1].xy + vec2(0.0001, 0.0));
	float since_strike = MODEL_MATRIX[1].z + tick_fraction;
	int identity = identity_of(MODEL_MATRIX);
	float marks = MODEL_MATRIX[2].y;
	float since_hurt = MODEL_MATRIX[2].z + tick_fraction;
	vec2 look = looks[identity & 63];
	float phase = float(identity >> 9) * 2.4;

	// From afar an orc is drawn larger and more in its side's colour, or armies would be a speckle.
	float afar = smoothstep(10.0, 26.0, 2.0 / abs(PROJECTION_MATRIX[1][1]));
	float lunge = since_strike < 5.0 ? sin(sqrt(since_strike / 5.0) * PI) : 0.0;
	float flinch = max(1.0 - since_hurt / 4.0, 0.0);
	int side = side_of(MODEL_MATRIX);
	// The Hollow's glide.
	float walking = min(length(velocity) * 16.0, 1.0) * (side == HOLLOW ? 0.0 : liveliness);
	float sway = sin(game_seconds * 8.0 + phase);
	float busy = has(marks, FROZEN) ? 0.0 : has(marks, FORAGE) ? 0.14 : has(marks, GATHERING) || side == HOLLOW ? 0.07 : 0.02;
	float breath = liveliness * busy * sin(game_seconds * 5.0 + phase);
	float stretch = 1.0 + mix(breath, 0.16 * (abs(sway) - 0.5), walking) - 0.13 * flinch;
	// A walker tumbles head over heels now and then, and one in haste does nothing else.
	float roll = has(marks, HASTE) ? fract(game_seconds * 2.5 + phase) : smoothstep(0.0, 0.2, fract(game_seconds * 0.4 + phase));
	roll *= step(0.5, walking);
	float lean = 0.45 * lunge - 0.3 * flinch + 0.14 * walking * sway + TAU * roll;

	vec2 foot = foot_of(MODEL_MATRIX) + facing * (0.2 * lunge - 0.05 * flinch);
	// Tumbling gear needs more room.
	from_foot = (UV - 0.5) * (roll > 0.0 && roll < 1.0 ? 1.35 : 1.0) + 0.5 - FOOT;
	VERTEX = upright(VIEW_MATRIX, vec3(foot.x, 0.0, foot.y), from_foot * vec2(1.0, -1.0) * WIDTH * look.y * (1.0 + 0.3 * afar));

	// The body hops, squashes and leans inside the quad, while its shadow stays put.
	float lift = 0.07 * walking * abs(sway) + (side == HOLLOW ? 0.04 + 0.5 * breath : 0.0);
	vec2 body = (from_foot + vec2(0.0, lift)) * vec2(sign(facing.x) * stretch, 1.0 / stretch);
	body_uv = turned(body + vec2(0.0, 0.21), lean) + FOOT - vec2(0.0, 0.21);

	corner = sheet_corner(look.x);
	side_colour = vec4(colour_of_side(float(side)), float(side));
	glow = glow_of(marks);
	glow = glow.a > 0.0 ? glow : vec4(side_colour.rgb, 0.3 * afar);
	glow = mix(glow, vec4(1.0, 1.0, 1.0, 0.28), flinch * flinch);
	opacity_and_grey = vec2(has(marks, EVADE) ? 0.5 : 1.0, side == HOLLOW ? 1.0 : 0.0);
	health_and_ring = vec2(MODEL_MATRIX[0].z, has(marks, SELECTED) ? 1.0 : 0.0);
}

void fragment() {
	float spread = length(from_foot * vec2(1.0, 1.9));
	float ring = health_and_ring.y * smoothstep(0.035, 0.02, abs(spread - 0.29));
	vec4 colour = vec4(vec3(0.9, 1.0, 0.75) * ring, max(0.3 * smoothstep(0.27, 0.2, spread), ring));

	vec4 painted = texture(sheet, corner + clamp(body_uv, 0.01, 0.99) / 5.0);
	vec3 body = tinted(painted.rgb, war_paint(side_colour.rgb, side_colour.a, body_uv));
	// The Hollow leaves an orc no colour but a cold light in the whites of its eyes.
	vec3 hollowed = mix(dot(body, vec3(0.26)) * vec3(0.92, 0.97, 1.1), vec3(0.55, 1.0, 0.9), smoothstep(0.9, 0.96, min(painted.g, painted.b)));
	body = mix(body, hollowed, opacity_and_grey.y);
	colour = mix(colour, vec4(mix(body, glow.rgb, glow.a), 1.0), painted.a * opacity_and_grey.x);

	float health = health_and_ring.x;
	vec2 bar = abs(from_foot - vec2(0.0, -0.66));
	if (health < 1.0 && bar.x < 0.2 && bar.y < 0.032) {
		bool filled = bar.y < 0.018 && bar.x < 0.185 && from_foot.x < 0.37 * health - 0.185;
		colour = filled ? vec4(min(2.0 - 2.0 * health, 1.0), min(2.0 * health, 0.9), 0.25, 1.0) : vec4(0.1, 0.08, 0.08, 0.85);
	}
	ALBEDO = colour.rgb / max(colour.a, 0.001);
	ALPHA = colour.a;
}
