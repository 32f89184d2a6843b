shader_type canvas_item;

#include "res://art/sheet.gdshaderinc"

uniform float side;

varying vec4 modulation;

void vertex() {
	modulation = COLOR;
}

void fragment() {
	vec4 painted = texture(TEXTURE, UV);
	vec3 skin = war_paint(colour_of_side(side), side, fract(UV * 5.0));
	COLOR = vec4(tinted(painted.rgb, skin), painted.a) * modulation;
}
