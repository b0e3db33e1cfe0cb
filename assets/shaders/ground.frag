#version 330 core

// Software OpenGL runs every branch for every pixel, so the renderer builds this three times. CACHE paints the land into
// a cached texture, INLAND shows that texture, and COAST draws land and moving water round the arena's edge.

in vec2 world;

uniform sampler2D noise;
uniform sampler2D splat; // Dirt, sand, stone and leaves, over the whole arena.
uniform sampler2D cache;
uniform vec2 period;
uniform bool lethal_edge;
uniform vec2 arena;
uniform vec2 camera_centre;
uniform vec2 camera_half;
uniform float pixel;
uniform float time;

out vec4 result;

float ramp(float from, float to, float value) { return clamp((value - from) / (to - from), 0.0, 1.0); }

vec3 meadow(vec4 grain, float specks) {
    vec3 grass = mix(vec3(0.115, 0.225, 0.205), vec3(0.205, 0.330, 0.205), ramp(0.28, 0.72, grain.r));
    grass = mix(grass, vec3(0.255, 0.320, 0.185), 0.6 * ramp(0.58, 0.66, 0.7 * grain.g + 0.3 * grain.b));
    return grass * (0.92 + 0.16 * grain.b + 0.14 * specks);
}

// Staggered slabs. Returns how far a point is from a joint, and a number of the slab's own.
vec2 masonry(vec2 at, vec2 slab) {
    float course = floor(at.y / slab.y);
    vec2 cell = vec2(at.x / slab.x + 0.37 * course, at.y / slab.y);
    vec2 within = (0.5 - abs(fract(cell) - 0.5)) * slab;
    float own = fract(floor(cell.x) * 0.618 + course * 0.414);
    return vec2(min(within.x, within.y), fract(own * own * 17.0));
}

vec3 painted(vec3 land, vec4 grain, float specks) {
    vec4 amount = textureLod(splat, world / arena, 0.0);
    float edge = 0.025 + 0.01 * pixel;
    amount = clamp((amount - 0.5 + 0.45 * (grain.b - 0.5) + 0.22 * (grain.a - 0.5) + 0.06 * specks) / edge + 0.5, 0.0, 1.0);
    vec2 slab = masonry(world + 9.0 * grain.ba, vec2(38.0, 25.0));
    vec3 stone = vec3(0.270, 0.305, 0.335) * (0.80 + 0.22 * slab.y + 0.2 * grain.b + 0.04 * specks);
    stone = mix(land * 0.7, stone, clamp((slab.x - 0.9) / pixel + 0.5 + 0.2 * pixel, 0.0, 1.0));
    land = mix(land, mix(mix(land, vec3(0.24, 0.21, 0.15), 0.6), vec3(0.370, 0.275, 0.145), clamp(0.9 * specks + 0.6 * grain.a, 0.0, 1.0)), amount.a);
    land = mix(land, vec3(0.315, 0.260, 0.200) * (0.82 + 0.3 * grain.b + 0.08 * specks), amount.r);
    land = mix(land, vec3(0.470, 0.430, 0.325) * (0.88 + 0.2 * grain.b + 0.05 * specks), amount.g);
    return mix(land, stone, amount.b);
}

#ifdef COAST
vec3 sea(float offshore, vec4 grain) {
    float swell = textureLod(noise, world * vec2(1.0 / 2600.0, 1.0 / 900.0) + time * vec2(0.003, 0.006) + 0.02 * grain.b, 0.0).b;
    vec3 water = mix(vec3(0.11, 0.33, 0.37), vec3(0.045, 0.105, 0.20), ramp(0.0, 190.0, offshore + 90.0 * (grain.g - 0.5)));
    water += vec3(0.10, 0.12, 0.16) * (0.4 * swell - 0.2 + 0.7 * ramp(0.69, 0.72 + 0.02 * pixel, swell));
    float wave = abs(fract(offshore / 42.0 + time * 0.2 + grain.b) - 0.5) * 2.0;
    float foam = ramp(0.86, 0.94, wave) * ramp(85.0, 0.0, offshore) * 0.4 + ramp(3.0 + 5.0 * wave, 1.0, offshore) * 0.6;
    return water + foam * vec3(0.52, 0.60, 0.60);
}

// A lethal edge is the waterline itself. A wall stands on the edge, with the beach behind it.
vec3 coast(vec3 land, vec4 grain, float specks) {
    vec2 beyond = abs(world - arena / 2.0) - arena / 2.0;
    float outside = max(beyond.x, beyond.y);
    float offshore = length(max(beyond, 0.0)) + min(outside, 0.0) - (lethal_edge ? 0.0 : 10.0 + 130.0 * grain.g + 14.0 * grain.b);
    vec3 sand = vec3(0.47, 0.43, 0.325) * (0.88 + 0.2 * grain.b + 0.05 * specks) * (1.0 - 0.25 * ramp(-12.0, -6.0, offshore));
    land = mix(land, sand, ramp(-33.0, -31.0 + pixel, offshore + 34.0 * (grain.b - 0.5) + 2.0 * specks));
    land = mix(land, sea(offshore, grain), clamp(offshore / pixel + 0.5, 0.0, 1.0));
    if (lethal_edge) return land;
    vec2 brick = masonry(vec2(beyond.x > beyond.y ? world.y : world.x, outside), vec2(24.0, 10.0));
    vec3 wall = vec3(0.36, 0.39, 0.42) * (0.75 + 0.25 * brick.y + 0.2 * grain.b) * (1.0 - 0.55 * ramp(0.8 + pixel, 0.0, brick.x) / max(1.0, pixel));
    land *= 1.0 - 0.45 * ramp(26.0, 8.0, abs(outside - 10.0));
    return mix(land, wall, clamp((10.0 - abs(outside - 10.0)) / pixel + 0.5, 0.0, 1.0));
}
#endif

void main() {
#ifdef INLAND
    vec3 land = textureLod(cache, fract(world / period * vec2(1.0, -1.0)), 0.0).rgb;
#else
    vec4 grain = textureLod(noise, world / 2300.0, 0.0);
    // Fine detail would only shimmer from far away.
    float fine = textureLod(noise, world * vec2(1.0 / 420.0, 1.0 / 640.0), 0.0).a;
    float specks = (ramp(0.64, 0.70, fine) - 0.7 * ramp(0.34, 0.28, fine)) * clamp(1.2 - 0.5 * pixel, 0.0, 1.0);
    vec3 land = painted(meadow(grain, specks), grain, specks);
#endif
#ifdef COAST
    land = coast(land, grain, specks);
#endif
#ifndef CACHE
    // The dusk: warm in the middle of the picture, and blue toward its corners.
    vec2 away = (world - camera_centre) / camera_half;
    land *= mix(vec3(1.06, 1.02, 0.98), vec3(0.62, 0.68, 0.86), 0.5 * dot(away, away));
#endif
    result = vec4(land, 1.0);
}
