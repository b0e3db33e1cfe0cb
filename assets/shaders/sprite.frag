#version 330 core

// Shapes are numbered as in the enum Shape. Past them come the atlas's pictures. Colours leave here premultiplied, so
// a shape with no alpha adds light. Software OpenGL runs every branch for every pixel, so this is built once for each
// of the enum SpriteShader, with just the shapes that belong to it.
const int SHADOW = 0, GLOW = 1, BOX = 2, RING = 3, BUBBLE = 4, STAR = 5, SIGIL = 6, ORB = 7, ROCK = 8, FIRST_ART = 9;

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

// The cosine of eight times the angle round the centre.
float spokes(float radius) {
    float wave = corner.x / max(radius, 1e-4);
    for (int doubling = 0; doubling < 3; ++doubling) wave = 2.0 * wave * wave - 1.0;
    return wave;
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
    float strata = grain.g * 7.0 + 0.6 * grain.b;
    float crack = cover(0.5 - 9.0 * fract(strata)) * min(1.0, 1.0 / pixel);
    vec3 face = vec3(0.19, 0.22, 0.28) * (0.6 + 0.9 * textureLod(noise, world * vec2(1.0 / 260.0, 1.0 / 2500.0), 0.0).b);
    vec3 crown = vec3(0.37, 0.41, 0.46) * (0.70 + 0.075 * floor(strata) + 0.12 * grain.a - 0.07 * corner.x) * (1.0 - 0.35 * crack);
    float moss = clamp((0.45 * grain.r + 0.4 * grain.b + 0.15 * grain.a - 0.55) * 60.0, 0.0, 1.0);
    crown = mix(crown, vec3(0.24, 0.39, 0.24) * (0.8 + 0.4 * grain.a), 0.9 * moss);
    crown += 0.12 * (1.0 - cover(top - 1.6));
    vec3 stone = mix(vec3(0.06, 0.08, 0.10), mix(face, crown, cover(top)), cover(outer - 1.0));
    return vec4(stone, 1.0) * cover(outer) * color.a;
}

vec4 soft(vec4 paint, float radius) {
    float fall = max(0.0, 1.0 - radius);
    return shape == SHADOW ? paint * (1.0 - smoothstep(0.35, 1.0, radius)) : vec4(paint.rgb * fall * fall, 0.0);
}

vec4 procedural(vec4 paint, float radius) {
    float size = min(half_size.x, half_size.y);
    float inside = (1.0 - radius) * size - pixel;
    if (shape == BOX) return paint * cover(inside_box(corner * half_size, half_size, detail.x));
    float wave = spokes(radius);
    if (shape == RING) return paint * cover(min(inside, abs(detail.x) - inside)) * (detail.x > 0.0 ? 1.0 : cover((wave + 0.5) * size * 0.1));
    if (shape == STAR) {
        float arms = clamp(3.0 * (1.0 - sqrt(abs(corner.x)) - sqrt(abs(corner.y))), 0.0, 1.0);
        return vec4(paint.rgb * arms + paint.a * arms * max(0.0, 1.0 - 3.0 * radius), 0.0);
    }
    if (shape == SIGIL) {
        vec2 side = abs(corner);
        float squares = min(abs(max(side.x, side.y) - 0.59), abs((side.x + side.y) * 0.7071 - 0.59));
        float lines = min(abs(radius - 0.84), radius < 0.84 ? squares : 1.0);
        float dots = length(vec2(radius - 0.92, 0.03 * sqrt(max(0.0, 1.0 + wave)) * 3.0)) - 0.02;
        return vec4(paint.rgb * cover(0.7 - min(lines, dots) * size), 0.0);
    }
    if (shape == ORB) {
        float swirl = textureLod(noise, corner * 0.045 + vec2(detail.x * 0.09, detail.x * 0.05), 0.0).b;
        float heart = 1.0 - smoothstep(0.0, 0.8, radius + 0.6 * (swirl - 0.5));
        vec3 light = color.rgb * (0.4 + 0.8 * swirl + 0.6 * smoothstep(0.75, 1.0, radius)) + heart * heart;
        return vec4(light, 0.75) * cover(inside) * color.a;
    }
    float rim = radius * radius;
    return vec4(paint.rgb, 0.3 * paint.a) * cover(inside) * (0.1 + 0.9 * rim * rim * radius);
}

void main() {
    vec4 paint = vec4(color.rgb * color.a, color.a);
#if defined(SOFT)
    result = soft(paint, length(corner));
#elif defined(PROCEDURAL)
    result = procedural(paint, length(corner));
#elif defined(STONE)
    result = rock();
#else
    result = art();
#endif
}
