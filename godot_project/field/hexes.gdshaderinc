// Points are on the ground plane, where a hex is 1 wide.

vec2 axial(vec2 point) {
	float r = point.y / 0.866;
	return vec2(point.x - 0.5 * r, r);
}

float hexes_from_origin(vec2 point) {
	vec2 hex = axial(point);
	return max(max(abs(hex.x), abs(hex.y)), abs(hex.x + hex.y));
}

// How far a point of a hex is towards its east, south-east and south-west edges, which are at 0.5.
vec3 towards_edges(vec2 point) {
	return vec3(point.x, 0.5 * point.x + 0.866 * point.y, 0.866 * point.y - 0.5 * point.x);
}

float greatest(vec3 values) {
	return max(values.x, max(values.y, values.z));
}

vec2 nearest_hex(vec2 point) {
	vec2 hex = axial(point);
	vec3 cube = vec3(hex, -hex.x - hex.y);
	vec3 nearest = round(cube);
	vec3 error = abs(nearest - cube);
	return (nearest - step(greatest(error), error) * (nearest.x + nearest.y + nearest.z)).xy;
}

// A hex's pixel of GroundImage, in gdextension/instances.h.
vec4 pixel_of_hex(sampler2D ground, vec2 hex, float radius) {
	bool on_map = greatest(abs(vec3(hex, hex.x + hex.y))) < radius + 0.5;
	return on_map ? texelFetch(ground, ivec2(hex + radius + 0.5), 0) : vec4(1.0, 0.0, 0.0, 0.0);
}
