#version 330 core
// A PAL monitor: sharp brightness, smeared colour, a beam that swells where it is bright, a glow.
// The glass is flat, so that the mouse points where it seems to.

uniform sampler2D picture;
uniform vec2 top_left;
uniform vec2 bottom_right;
uniform float dot_height;  // in pixels
in vec2 at;
out vec4 colour;

const vec3 LUMA = vec3(0.299, 0.587, 0.114);
const float SHARPNESS = 1.7;  // 1 blends each dot evenly into the next
const float BLEED = 0.55;
const float DARK_BEAM = 0.26, BRIGHT_BEAM = 0.37;  // standard deviations, in lines
const float GLOW = 0.16;
const float VIGNETTE = 0.22;

vec3 look(vec2 place) {
    return textureLod(picture, place / vec2(textureSize(picture, 0)), 0.0).rgb;
}

// The light that one line gives off at x.
vec3 line_light(float x, float line) {
    float between = clamp((fract(x - 0.5) - 0.5) * SHARPNESS + 0.5, 0.0, 1.0);
    vec3 sharp = look(vec2(floor(x - 0.5) + 0.5 + between, line + 0.5));
    // Colour has less bandwidth than brightness and lags it; PAL mixes in the line above too.
    vec3 smeared = 0.5 * (look(vec2(x - 1.1, line + 0.2)) + look(vec2(x + 0.7, line + 0.2)));
    vec3 tinted = mix(sharp, smeared, BLEED);
    vec3 signal = max(tinted + dot(sharp - tinted, LUMA), 0.0);
    return signal * signal;
}

// How much of a line's light falls `away` lines from its middle.
vec3 beam(vec3 light, float away) {
    vec3 width = mix(vec3(DARK_BEAM), vec3(BRIGHT_BEAM), sqrt(min(light, 1.0)));
    return light * exp(-0.5 * away * away / (width * width)) / (2.5066 * width);
}

// The quarter-size picture, enlarged by a cubic B-spline: four linear looks make its sixteen.
vec3 glow() {
    vec2 size = vec2(textureSize(picture, 2));
    vec2 cell = floor(at * size - 0.5), t = at * size - 0.5 - cell, s = 1.0 - t;
    vec2 w1 = 4.0 - 6.0 * t * t + 3.0 * t * t * t, w3 = t * t * t;
    vec2 before = s * s * s + w1, after = 6.0 - before;
    vec2 a = (cell - 0.5 + w1 / before) / size, b = (cell + 1.5 + w3 / after) / size;
    vec2 share = after / 6.0;
    return mix(
        mix(textureLod(picture, a, 2.0), textureLod(picture, vec2(b.x, a.y), 2.0), share.x),
        mix(textureLod(picture, vec2(a.x, b.y), 2.0), textureLod(picture, b, 2.0), share.x),
        share.y).rgb;
}

void main() {
    vec2 place = at * vec2(textureSize(picture, 0));
    // Lines are centred on a row of pixels: between two, they would not show at twice the size.
    float down = place.y - (floor(0.5 * (dot_height - 1.0)) + 0.5) / dot_height;
    float line = floor(down + 0.001), away = down - line;
    vec3 upper = line_light(place.x, line), lower = line_light(place.x, line + 1.0);
    vec3 light = dot_height < 2.0 ? upper : beam(upper, away) + beam(lower, 1.0 - away);
    vec3 halo = glow();
    light += GLOW * halo * halo;

    vec2 off_centre = 2.0 * (at - top_left) / (bottom_right - top_left) - 1.0;
    vec2 edge = off_centre * off_centre;
    light *= (1.0 - VIGNETTE * edge.x * edge.x) * (1.0 - VIGNETTE * edge.y * edge.y);
    colour = vec4(sqrt(light), 1.0);
}
