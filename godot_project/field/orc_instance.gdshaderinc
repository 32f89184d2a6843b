// What gdextension/unit_instances.cpp writes into an instance.

#include "res://art/sheet.gdshaderinc"
#include "res://field/field.gdshaderinc"

// For each role, its picture and its size.
uniform vec2 looks[64];

const float WIDTH = 0.85;
// Where the body touches the ground, in the picture.
const vec2 FOOT = vec2(0.5, 0.82);

// The sim's statuses, and then the extension's own marks.
const int HASTE = 1;
const int FORAGE = 2;
const int FRENZY = 4;
const int BRACE = 8;
const int EVADE = 16;
const int FROZEN = 32;
const int SELECTED = 64;
const int GATHERING = 128;
const int MIMICKING = 256;
const int CHANNELLING = 512;
const int HOLLOW = 4;

bool has(float marks, int mark) {
	return (int(marks + 0.5) & mark) != 0;
}

int identity_of(mat4 data) {
	return int(data[2].x + 0.5);
}

int side_of(mat4 data) {
	return (identity_of(data) >> 6) & 7;
}

// Between its places of the last two ticks.
vec2 foot_of(mat4 data) {
	return data[3].xz - data[0].xy * (1.0 - tick_fraction);
}
