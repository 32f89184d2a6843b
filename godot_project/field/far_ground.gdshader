shader_type spatial;
render_mode unshaded, world_vertex_coords, fog_disabled;

// The whole map as one flat sheet, for a view in which a hex is a few pixels.

#include "res://field/field.gdshaderinc"

uniform sampler2D ground : filter_nearest, repeat_disable;
uniform vec3 biomes[33];
uniform vec3 deep : source_color;

varying vec2 place;

void vertex() {
	place = VERTEX.xz;
}

void fragment() {
	vec2 hex = nearest_hex(place);
	vec4 state = pixel_of_hex(ground, hex, map_radius);
	float shade = 0.97 + 0.05 * fract(hex.x * (0.618 + 0.13 * hex.y) + 0.37 * hex.y);
	vec3 colour = weathered(biomes[int(state.a * 255.0 + 0.5)] * shade, state.rg);
	ALBEDO = mix(colour, deep, clamp((hexes_from_origin(place) - map_radius - 0.7) * 0.45, 0.0, 1.0));
}
