shader_type spatial;
render_mode unshaded, skip_vertex_transform, fog_disabled;

// A bevelled tile of land, with the two walls that face the camera.

#include "res://art/sheet.gdshaderinc"
#include "res://field/field.gdshaderinc"

uniform vec3 colour : source_color;
uniform vec3 wall : source_color;
uniform float height = 0.0;

varying vec3 local;
varying vec3 top_shade;
varying vec3 wall_shade;

void vertex() {
	vec2 centre = MODEL_MATRIX[3].xz;
	vec2 place = centre + VERTEX.xz;
	local = VERTEX;
	float patches = sin(place.x * 0.6 + sin(place.y * 0.5) * 2.0) * sin(place.y * 0.7 + 1.0);
	vec3 top = colour * (0.975 + 0.05 * scatter(centre, 0.0)) + patches * vec3(0.036, 0.026, 0.0);
	vec2 state = state_at(place);
	top_shade = weathered(top, state);
	wall_shade = weathered(wall, state);
	VERTEX = (VIEW_MATRIX * vec4(place.x, VERTEX.y + height, place.y, 1.0)).xyz;
}

void fragment() {
	float bevel = clamp((greatest(abs(towards_edges(local.xz))) - 0.455) * 30.0, 0.0, 1.0);
	vec3 top = top_shade * (1.0 - bevel * (0.025 + 0.13 * local.z + 0.05 * local.x));
	// The turf hangs a little over the edge.
	vec3 side = local.y > -0.06 ? top_shade * 0.74 : wall_shade * (1.0 + 0.5 * local.y);
	ALBEDO = local.y > -0.001 ? top : side * (local.x < 0.0 ? 1.0 : 0.82);
}
