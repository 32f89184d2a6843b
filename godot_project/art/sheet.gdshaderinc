// The picture sheets are five by five. Whatever is magenta in them takes a side's colour.

global uniform sampler2D side_colours : filter_nearest, repeat_disable;

vec3 colour_of_side(float side) {
	return texelFetch(side_colours, ivec2(int(side + 0.5), 0), 0).rgb;
}

vec2 sheet_corner(float picture) {
	float row = floor((picture + 0.5) / 5.0);
	return vec2(picture - 5.0 * row, row) / 5.0;
}

vec3 tinted(vec3 painted, vec3 side_colour) {
	float amount = max(min(painted.r, painted.b) - painted.g, 0.0);
	return painted + amount * (side_colour - vec3(1.0, 0.0, 1.0));
}

// Sides differ by more than colour: plain, striped, spotted and white-bellied.
vec3 war_paint(vec3 side_colour, float side, vec2 uv) {
	vec2 ball = (uv - vec2(0.5, 0.6)) / 0.234;
	float stripes = abs(fract(ball.y * 1.7 + abs(ball.x) * 0.7) - 0.5) - 0.21;
	float spots = length(fract(vec2(ball.x + ball.y, ball.x - ball.y) * 1.1) - 0.5) - 0.3;
	float belly = 0.2 + 0.4 * abs(fract(ball.x * 1.5) - 0.5) - ball.y;
	float outside = side < 0.5 || side > 3.5 ? 1.0 : side < 1.5 ? stripes : side < 2.5 ? spots : belly;
	// It is on the skin, and not on a hat.
	outside = ball.y < -0.7 ? 1.0 : outside;
	return mix(side > 2.5 ? vec3(1.0) : side_colour * 0.55, side_colour, clamp(outside * 10.0 + 0.5, 0.0, 1.0));
}
