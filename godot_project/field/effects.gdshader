shader_type spatial;
render_mode unshaded, skip_vertex_transform, depth_test_disabled, cull_disabled, fog_disabled;

// Short-lived effects. gdextension/effect_instances.cpp fills in the instance.

#include "res://field/field.gdshaderinc"

const int SPARK = 0;
const int STONE = 1;
const int POP = 2;
const int RING = 3;
const int MOTE = 4;

varying flat int look;
varying flat float progress;
varying flat vec3 colour;

void vertex() {
	look = int(MODEL_MATRIX[2].x + 0.5);
	progress = clamp((MODEL_MATRIX[1].x + tick_fraction) / MODEL_MATRIX[1].y, 0.0, 1.0);
	colour = colour_of_side(MODEL_MATRIX[2].y);
	vec2 foot = MODEL_MATRIX[3].xz + MODEL_MATRIX[0].xy * progress;
	float height = 0.22 + (look == STONE ? 1.6 * progress * (1.0 - progress) : 0.0);
	vec2 offset = (2.0 * UV - 1.0) * MODEL_MATRIX[0].z;
	if (look == RING) {
		offset.y *= 0.74;
		height = 0.0;
	}
	VERTEX = upright(VIEW_MATRIX, vec3(foot.x, 0.0, foot.y), offset + vec2(0.0, height));
}

void fragment() {
	vec2 point = 2.0 * UV - 1.0;
	float radius = length(point);
	float angle = atan(point.y, point.x + 0.0001);
	if (look == STONE) {
		ALBEDO = mix(vec3(0.95, 0.92, 0.85), vec3(0.2, 0.15, 0.12), smoothstep(0.55, 0.7, radius));
		ALPHA = smoothstep(1.0, 0.85, radius) * step(progress, 0.999);
	} else if (look == SPARK) {
		float star = (0.45 + 0.55 * progress) * (0.6 + 0.4 * cos(5.0 * angle));
		ALBEDO = vec3(1.0, 0.96, 0.7);
		ALPHA = smoothstep(star, star - 0.12, radius) * (1.0 - progress);
	} else if (look == RING) {
		float edge = 0.9 * sqrt(progress);
		ALBEDO = mix(vec3(1.0), colour, 0.5 * progress);
		ALPHA = max(smoothstep(0.09, 0.03, abs(radius - edge)), 0.3 * step(radius, edge)) * (1.0 - progress * progress);
	} else if (look == MOTE) {
		ALBEDO = vec3(1.0, 0.97, 0.75);
		ALPHA = smoothstep(1.0, 0.4, radius) * step(0.001, progress) * step(progress, 0.999);
	} else {
		// Seven drops fly apart.
		float sector = (fract(angle * 7.0 / TAU) - 0.5) * TAU / 7.0;
		float drop = distance(radius * vec2(cos(sector), sin(sector)), vec2(0.8 * sqrt(progress), 0.0));
		float size = 0.34 * (1.0 - progress);
		ALBEDO = mix(vec3(1.0), colour, min(3.0 * progress, 1.0));
		ALPHA = smoothstep(size + 0.001, size - 0.05, drop);
	}
}
