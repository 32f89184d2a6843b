// What the field's shaders share.

global uniform sampler2D ground_state : filter_linear, repeat_disable;
global uniform sampler2D side_colours : filter_nearest, repeat_disable;
global uniform float map_radius;
// How far the picture is from the last tick but one to the last.
global uniform float tick_fraction;
global uniform float game_seconds;

// Brings an upright picture towards the camera, so that the ground in front does not cut its feet.
const float PICTURE_LIFT = 0.4;

vec3 colour_of_side(float side) {
	return texelFetch(side_colours, ivec2(int(side + 0.5), 0), 0).rgb;
}

vec2 axial(vec2 point) {
	float r = point.y / 0.866;
	return vec2(point.x - 0.5 * r, r);
}

// 1 in sight and 0 in the fog, blending between the centres of hexes.
float clarity(vec2 point) {
	vec2 uv = (axial(point) + map_radius + 0.5) / (2.0 * map_radius + 1.0);
	return smoothstep(0.0, 1.0, textureLod(ground_state, uv, 0.0).r);
}

vec3 fogged(vec3 colour, float clear) {
	float grey = dot(colour, vec3(0.3, 0.5, 0.2));
	return mix(mix(colour, vec3(grey), 0.35) * vec3(0.5, 0.56, 0.68), colour, clear);
}

float scatter(vec2 point, float salt) {
	return fract(sin(dot(floor(point * 8.0 + 0.25), vec2(12.9898, 78.233)) + salt) * 4375.85);
}

// A point of a picture that stands on the ground at `foot` and faces the camera, in view space.
vec3 upright(mat4 view, vec3 foot, vec2 offset) {
	return (view * vec4(foot, 1.0)).xyz + vec3(offset, PICTURE_LIFT);
}
