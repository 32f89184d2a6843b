shader_type canvas_item;

#include "res://art/sheet.gdshaderinc"

uniform vec3 side_colour : source_color;

varying vec4 modulation;

void vertex() {
	modulation = COLOR;
}

void fragment() {
	vec4 painted = texture(TEXTURE, UV);
	COLOR = vec4(tinted(painted.rgb, side_colour), painted.a) * modulation;
}
