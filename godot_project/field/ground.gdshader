shader_type spatial;
render_mode unshaded, world_vertex_coords, fog_disabled;

#include "res://field/field.gdshaderinc"

uniform vec3 colour : source_color;
uniform float height = 0.0;
uniform float ripple = 0.0;

const vec3 EARTH = vec3(0.55, 0.39, 0.25);

varying vec3 shade;

// A vertex's red is its brightness, and its green is how much of it is bare earth.
void vertex() {
	vec2 centre = MODEL_MATRIX[3].xz;
	VERTEX.y += VERTEX.y > -0.3 ? height : 0.0;
	float patches = sin(VERTEX.x * 0.9 + sin(VERTEX.z * 0.7) * 2.0) * sin(VERTEX.z * 0.8 + 1.0);
	vec3 top = colour * (0.97 + 0.05 * scatter(centre, 0.0)) + patches * vec3(0.03, 0.015, -0.01);
	top += ripple * 0.05 * sin(game_seconds * 1.7 + VERTEX.x * 3.0 + VERTEX.z * 5.0);
	float brightness = mix(COLOR.r, 1.0, ripple * (1.0 - COLOR.g));
	shade = fogged(mix(top, mix(EARTH, colour * 0.7, ripple), COLOR.g) * brightness, clarity(VERTEX.xz));
}

void fragment() {
	ALBEDO = shade;
}
