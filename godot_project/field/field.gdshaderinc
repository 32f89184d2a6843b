// What the field's shaders share.

#include "res://field/hexes.gdshaderinc"

// GroundImage in gdextension/instances.h fills it in.
global uniform sampler2D ground_state : filter_linear, repeat_disable;
global uniform float map_radius;
// How far the picture is from the last tick but one to the last.
global uniform float tick_fraction;
global uniform float game_seconds;
// 0 for a player who has asked for reduced motion, and otherwise 1.
global uniform float liveliness;

// Brings an upright picture towards the camera, so that the ground in front does not cut its feet.
const float PICTURE_LIFT = 0.4;
// What the camera's pitch does to a depth on the ground.
const float FORESHORTENING = 0.743;

// x is 1 in sight and 0 in the fog; y is how grey the Hollow has made it. Both blend between hexes.
vec2 state_at(vec2 point) {
	vec2 uv = (axial(point) + map_radius + 0.5) / (2.0 * map_radius + 1.0);
	return smoothstep(0.0, 1.0, textureLod(ground_state, uv, 0.0).rg);
}

vec3 weathered(vec3 colour, vec2 state) {
	float grey = dot(colour, vec3(0.3, 0.5, 0.2));
	colour = mix(colour, grey * vec3(0.8, 0.81, 0.88), state.y);
	return mix(mix(colour, vec3(grey), 0.25) * vec3(0.56, 0.62, 0.76), colour, state.x);
}

float scatter(vec2 point, float salt) {
	return fract(sin(dot(floor(point * 8.0 + 0.25), vec2(12.9898, 78.233)) + salt) * 4375.85);
}

vec2 turned(vec2 point, float angle) {
	return point * cos(angle) + vec2(point.y, -point.x) * sin(angle);
}

// A point of a picture that stands on the ground at `foot` and faces the camera, in view space.
vec3 upright(mat4 view, vec3 foot, vec2 offset) {
	return (view * vec4(foot, 1.0)).xyz + vec3(offset, PICTURE_LIFT);
}
