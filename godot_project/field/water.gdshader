shader_type spatial;
render_mode unshaded, skip_vertex_transform, fog_disabled;

// A hex of lake, flood or sea, with surf along its shores.

#include "res://art/sheet.gdshaderinc"
#include "res://field/field.gdshaderinc"

uniform vec3 colour : source_color;
// What the sea fades to, away from the map.
uniform vec3 deep : source_color;
uniform float height = 0.0;

varying vec2 local;
varying vec2 place;
varying vec2 state;
// 1 for each edge that is a shore: those of towards_edges, and the three opposite.
varying flat vec3 shores;
varying flat vec3 opposite_shores;

void vertex() {
	int dry = int(MODEL_MATRIX[0].x + 0.5);
	shores = vec3(ivec3(dry, dry >> 1, dry >> 2) & ivec3(1));
	opposite_shores = vec3(ivec3(dry >> 3, dry >> 4, dry >> 5) & ivec3(1));
	local = VERTEX.xz;
	place = MODEL_MATRIX[3].xz + local;
	state = MODEL_MATRIX[0].y > 0.5 ? vec2(0.8, 0.0) : state_at(place);
	VERTEX = (VIEW_MATRIX * vec4(place.x, height, place.y, 1.0)).xyz;
}

void fragment() {
	float seconds = game_seconds * liveliness;
	vec3 towards = towards_edges(local);
	float from_shore = 0.5 - greatest(max(towards * shores, -towards * opposite_shores));
	float swell = sin(seconds * 1.3 + place.x * 2.1 + place.y * 1.3);
	float surf = max(
		smoothstep(0.02, 0.0, from_shore - 0.07 - 0.025 * swell),
		0.45 * smoothstep(0.025, 0.01, abs(from_shore - 0.2 - 0.06 * swell))
	);
	float ripples = sin(place.y * 9.0 + 0.7 * sin(place.x * 6.0 + seconds) - seconds * 0.8);
	float glint = smoothstep(1.5, 1.7, ripples + 0.8 * sin(place.x * 2.3 - place.y * 3.7 + seconds * 0.6));
	vec3 water = mix(colour * vec3(1.45, 1.2, 1.04), colour, clamp(from_shore * 2.2, 0.0, 1.0));
	water = weathered(mix(water, vec3(0.95, 1.0, 1.0), max(surf, 0.4 * glint)), state);
	ALBEDO = mix(water, deep, smoothstep(0.7, 3.1, hexes_from_origin(place) - map_radius));
}
