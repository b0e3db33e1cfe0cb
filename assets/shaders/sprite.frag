#version 330 core

// Shapes are numbered as in the enum Shape. Past them come the atlas's pictures. Colours leave here premultiplied, so
// a shape with no alpha adds light.
const int BOX = 0, DISC = 1, RING = 2, SHADOW = 3, GLOW = 4, ORB = 5, BUBBLE = 6, ROCK = 7, FIRST_ART = 8;

in vec2 corner;
in vec2 world;
flat in vec2 half_size;
flat in vec2 detail;
flat in vec4 color;
flat in int shape;

uniform sampler2DArray atlas;
uniform sampler2D noise;
uniform float pixel; // In world units.

out vec4 result;

float cover(float distance_inside) { return clamp(distance_inside / pixel + 0.5, 0.0, 1.0); }

float inside_box(vec2 at, vec2 box, float rounding) {
    vec2 beyond = abs(at) - box + rounding;
    return rounding - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
}

vec4 art() {
    float largest = max(half_size.x, half_size.y);
    float level = log2(float(textureSize(atlas, 0).x) * pixel / (2.0 * largest)) - 0.4;
    vec2 uv = 0.5 + 0.5 * corner * vec2(detail.x, 1.0);
    vec4 texel = textureLod(atlas, vec3(uv, float(shape - FIRST_ART)), level);
    float magenta = max(0.0, min(texel.r, texel.b) - texel.g);
    texel.rgb += magenta * (color.rgb - vec3(1.0, 0.0, 1.0));
    texel.rgb = mix(texel.rgb, vec3(texel.a), detail.y);
    return texel * color.a;
}

vec4 rock() {
    vec2 at = corner * half_size;
    float least = min(half_size.x, half_size.y);
    vec4 grain = textureLod(noise, world / 700.0, 0.0);
    float rough = min(least * 0.2, 7.0);
    float outer = inside_box(at, half_size, min(least * 0.5, 14.0)) - grain.b * rough * 0.7;
    float height = min(half_size.y * 0.3, 11.0);
    float top = inside_box(at + vec2(0.0, height), half_size - vec2(rough * 0.4, height), min(least * 0.4, 14.0)) - grain.b * rough;
    float slab = floor(grain.g * 7.0) / 7.0;
    vec3 face = vec3(0.20, 0.23, 0.27) * (0.75 + 0.6 * textureLod(noise, world * vec2(1.0 / 260.0, 1.0 / 2500.0), 0.0).b);
    vec3 crown = vec3(0.39, 0.43, 0.46) * (0.76 + 0.42 * slab + 0.08 * grain.a);
    crown = mix(crown, vec3(0.25, 0.38, 0.24), 0.75 * smoothstep(0.58, 0.64, 0.6 * grain.g + 0.4 * grain.b));
    crown += 0.12 * (1.0 - cover(top - 1.6));
    vec3 stone = mix(vec3(0.06, 0.08, 0.10), mix(face, crown, cover(top)), cover(outer - 1.0));
    return vec4(stone, 1.0) * cover(outer) * color.a;
}

void main() {
    float radius = length(corner);
    float inside = (1.0 - radius) * min(half_size.x, half_size.y) - pixel;
    vec4 paint = vec4(color.rgb * color.a, color.a);
    if (shape >= FIRST_ART) {
        result = art();
    } else if (shape == ROCK) {
        result = rock();
    } else if (shape == ORB) {
        float swirl = textureLod(noise, corner * 0.06 + vec2(detail.x * 0.09, detail.x * 0.05), 0.0).b;
        float heart = smoothstep(0.75, 0.0, radius + 0.5 * (swirl - 0.5));
        vec3 light = color.rgb * (0.5 + 0.6 * swirl + 0.6 * smoothstep(0.8, 1.0, radius)) + heart * heart;
        result = vec4(light, 0.7) * cover(inside) * color.a;
    } else if (shape == BOX) {
        result = paint * cover(inside_box(corner * half_size, half_size, detail.x));
    } else if (shape == DISC) {
        result = paint * cover(inside);
    } else if (shape == RING) {
        result = paint * cover(min(inside, detail.x - inside));
    } else if (shape == SHADOW) {
        result = paint * smoothstep(1.0, 0.35, radius);
    } else if (shape == GLOW) {
        float fall = max(0.0, 1.0 - radius);
        result = vec4(paint.rgb * fall * fall, 0.0);
    } else {
        result = vec4(paint.rgb, 0.3 * paint.a) * cover(inside) * (0.1 + 0.9 * pow(radius, 5.0));
    }
}
