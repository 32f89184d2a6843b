shader_type spatial;
render_mode unshaded, depth_test_disabled, fog_disabled;

// An outline on the ground, round the hexes within a distance of the middle.

#include "res://field/field.gdshaderinc"

uniform vec4 colour : source_color;
uniform float reach = 0.0;
uniform float fill = 0.15;

varying vec2 point;

void vertex() {
	VERTEX.xz *= 2.0 * reach + 1.4;
	point = VERTEX.xz;
}

void fragment() {
	// A single hex stands on its point, whereas a disc of hexes lies on its side.
	float outside = reach < 0.5 ? greatest(abs(towards_edges(point))) - 0.45 : hexes_from_origin(point) - reach - 0.5;
	ALBEDO = colour.rgb;
	ALPHA = colour.a * max(smoothstep(0.05, 0.025, abs(outside)), fill * step(outside, 0.0));
}
