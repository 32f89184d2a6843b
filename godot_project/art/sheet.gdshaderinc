// The picture sheets are five by five. Whatever is magenta in them takes a side's colour.

vec2 sheet_corner(float picture) {
	float row = floor((picture + 0.5) / 5.0);
	return vec2(picture - 5.0 * row, row) / 5.0;
}

vec3 tinted(vec3 painted, vec3 side_colour) {
	float amount = max(min(painted.r, painted.b) - painted.g, 0.0);
	return painted + amount * (side_colour - vec3(1.0, 0.0, 1.0));
}
