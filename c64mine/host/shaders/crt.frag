#version 330 core
// A PAL monitor: sharp brightness, smeared colour, a beam that swells where it is bright, a glow.
// The glass is flat, so that the mouse points where it seems to. The picture is filtered linearly.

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
const float GLOW = 0.13;
const float VIGNETTE = 0.22;

vec3 look(vec2 place) {
    return texture(picture, place / vec2(textureSize(picture, 0))).rgb;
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

// How much of a line's light falls `away` lines from its middle. A wider beam is no brighter in all.
vec3 beam(vec3 light, float away) {
    vec3 width = mix(vec3(DARK_BEAM), vec3(BRIGHT_BEAM), sqrt(min(light, 1.0)));
    return light * exp(-0.5 * away * away / (width * width)) / (2.5066 * width);
}

vec3 glow(vec2 place) {
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < 8; tap++) {
        float turn = 2.39996 * float(tap), reach = 1.4 * sqrt(float(tap) + 0.5);
        vec3 near = look(place + reach * vec2(cos(turn), sin(turn)));
        sum += near * near;
    }
    return sum / 8.0;
}

void main() {
    vec2 place = at * vec2(textureSize(picture, 0));
    // Lines are centred on a row of pixels: between two, they would not show at twice the size.
    float down = place.y - (floor(0.5 * (dot_height - 1.0)) + 0.5) / dot_height;
    float line = floor(down + 0.001), away = down - line;
    vec3 upper = line_light(place.x, line), lower = line_light(place.x, line + 1.0);
    vec3 light = dot_height < 2.0 ? upper : beam(upper, away) + beam(lower, 1.0 - away);
    light = mix(light, glow(place), GLOW) * 1.08;

    vec2 off_centre = 2.0 * (at - top_left) / (bottom_right - top_left) - 1.0;
    vec2 edge = off_centre * off_centre;
    light *= (1.0 - VIGNETTE * edge.x * edge.x) * (1.0 - VIGNETTE * edge.y * edge.y);
    colour = vec4(sqrt(light), 1.0);
}
