#version 330 core

in vec2 world;

uniform sampler2D noise;
uniform sampler2D overview; // Obstacles seen from far away, over the whole arena.
uniform bool use_overview;
uniform bool lethal_edge;
uniform vec2 arena;
uniform float pixel;
uniform float time;

out vec4 result;

vec3 meadow(vec4 grain) {
    vec3 grass = mix(vec3(0.125, 0.215, 0.175), vec3(0.200, 0.305, 0.190), smoothstep(0.25, 0.75, grain.r));
    grass = mix(grass, vec3(0.245, 0.270, 0.175), 0.7 * smoothstep(0.62, 0.74, 0.75 * grain.g + 0.25 * grain.b));
    // Blades, which would only shimmer from far away.
    float near = clamp(1.3 - 0.5 * pixel, 0.0, 1.0);
    float blades = textureLod(noise, world * vec2(1.0 / 330.0, 1.0 / 760.0), 0.0).a;
    return grass * (0.93 + 0.14 * grain.b + near * 0.2 * (smoothstep(0.62, 0.85, blades) - smoothstep(0.35, 0.1, blades) * 0.5));
}

vec3 sea(float offshore, vec4 grain) {
    vec3 water = mix(vec3(0.10, 0.30, 0.34), vec3(0.035, 0.085, 0.15), smoothstep(0.0, 170.0, offshore));
    float wave = sin(offshore * 0.16 + time * 1.3 + grain.b * 7.0);
    float foam = smoothstep(0.8, 1.0, wave) * smoothstep(80.0, 0.0, offshore) * 0.3 + smoothstep(5.0 + 2.0 * wave, 0.0, offshore) * 0.6;
    return water * (0.92 + 0.16 * grain.b) + foam * vec3(0.55, 0.62, 0.62);
}

vec3 rampart(vec2 beyond, float outside, vec4 grain) {
    float along = beyond.x > beyond.y ? world.y : world.x;
    float course = floor(outside / 9.0);
    vec2 brick = vec2(fract(along / 26.0 + 0.5 * course) * 26.0, outside - 9.0 * course);
    float mortar = clamp(min(brick.x, brick.y) / max(1.2, pixel), 0.0, 1.0);
    vec3 stone = vec3(0.31, 0.34, 0.37) * (0.7 + 0.5 * grain.b) * mix(1.0, mortar, 0.5 / max(1.0, pixel));
    return mix(stone, vec3(0.045, 0.070, 0.075) * (0.7 + 0.6 * grain.g), clamp((outside - 18.0) / pixel, 0.0, 1.0));
}

void main() {
    vec4 grain = textureLod(noise, world / 2300.0, 0.0);
    vec2 beyond = abs(world - arena / 2.0) - arena / 2.0;
    float outside = max(beyond.x, beyond.y);
    vec3 land = meadow(grain);
    if (outside > -60.0) {
        float edge = clamp(outside / pixel + 0.5, 0.0, 1.0);
        if (lethal_edge) {
            land = mix(land, vec3(0.50, 0.45, 0.32) * (0.85 + 0.3 * grain.a), smoothstep(-34.0, -26.0, outside + 30.0 * (grain.b - 0.5)));
            land = mix(land, sea(length(max(beyond, 0.0)), grain), edge);
        } else {
            land = mix(land * (1.0 - 0.4 * smoothstep(-26.0, 0.0, outside)), rampart(beyond, outside, grain), edge);
        }
    }
    if (use_overview && outside < 0.0) {
        vec4 far = textureLod(overview, world / arena, 0.0);
        land = land * (1.0 - far.a) + far.rgb;
    }
    result = vec4(land, 1.0);
}
