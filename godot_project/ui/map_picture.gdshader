shader_type canvas_item;

// A whole map from above, with its fog and whoever is seen on it.

#include "res://art/sheet.gdshaderinc"
#include "res://field/hexes.gdshaderinc"

uniform sampler2D ground : filter_nearest, repeat_disable;
uniform vec3 biomes[33];
uniform vec2 extent;
uniform float radius;

// Sides differ by shape too: a disc, a diamond, a square, a triangle and, for the Hollow, a cross.
float mark(vec2 point, int side) {
	vec2 size = abs(point);
	float triangle = max(0.866 * size.x - 0.5 * point.y, point.y) * 1.3;
	float shapes[5] = {length(point), (size.x + size.y) * 0.8, max(size.x, size.y) * 1.15, triangle, min(size.x, size.y) * 2.0};
	return shapes[side];
}

void fragment() {
	vec2 place = (UV - 0.5) * extent;
	vec2 nearest = nearest_hex(place);
	vec4 state = pixel_of_hex(ground, nearest, radius);
	vec3 colour = mix(biomes[int(state.a * 255.0 + 0.5)], vec3(0.55), state.g);
	colour *= mix(vec3(0.5, 0.55, 0.68), vec3(1.0), state.r);
	int side = int(state.b * 255.0 + 0.5) - 1;
	if (side >= 0) {
		vec2 centre = vec2(nearest.x + 0.5 * nearest.y, 0.866 * nearest.y);
		// On a large map a hex is too few pixels for a shape.
		bool inside = radius > 20.0 || mark(place - centre, side) < 0.42;
		colour = colour_of_side(float(side)) * (inside ? 1.0 : 0.3);
	}
	COLOR = vec4(colour, 1.0);
}
