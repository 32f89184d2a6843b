shader_type spatial;
render_mode unshaded, skip_vertex_transform, depth_test_disabled, cull_disabled, fog_disabled;

// Below each node: a pip for each seat, lit if it is taken, and a bar of what the Hollow has left.

#include "res://art/sheet.gdshaderinc"
#include "res://field/field.gdshaderinc"

const float PITCH = 0.16;
const float MOST_PIPS = 8.0;

// In pips, from the left end of the row.
varying vec2 point;
varying flat vec3 seats_taken_stock;

void vertex() {
	float seats = min(MODEL_MATRIX[0].x, MOST_PIPS);
	seats_taken_stock = vec3(seats, MODEL_MATRIX[0].y * seats / MODEL_MATRIX[0].x, MODEL_MATRIX[0].z);
	point = vec2(UV.x * (seats + 0.6) - 0.3, UV.y * 2.4 - 0.7);
	vec2 foot = MODEL_MATRIX[3].xz + vec2(0.0, 0.66);
	VERTEX = upright(VIEW_MATRIX, vec3(foot.x, 0.0, foot.y), vec2(point.x - 0.5 * seats, -point.y) * PITCH);
}

void fragment() {
	float seats = seats_taken_stock.x;
	float stock = seats_taken_stock.z;
	float plate = length(vec2(point.x - clamp(point.x, 0.4, seats - 0.4), point.y));
	float pip = length(vec2(fract(clamp(point.x, 0.0, seats - 0.001)) - 0.5, point.y));
	vec3 seat = point.x < seats_taken_stock.y ? vec3(1.0, 0.84, 0.35) : vec3(0.48, 0.37, 0.29);
	ALBEDO = mix(vec3(0.17, 0.11, 0.09), seat, smoothstep(0.42, 0.3, pip));
	ALPHA = 0.92 * smoothstep(0.68, 0.58, plate);
	if (stock < 1.0 && point.y > 0.8 && point.y < 1.45 && point.x > 0.0 && point.x < seats) {
		ALBEDO = point.x < stock * seats ? vec3(0.93, 0.27, 0.2) : vec3(0.25, 0.26, 0.3);
		ALPHA = 1.0;
	}
}
