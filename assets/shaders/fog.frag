#version 330 core

// Laid over the finished scene: the storm, and the fog of war.

in vec2 world;

uniform sampler2D noise;
uniform vec4 sight[8]; // Low and high corners.
uniform int sight_count;
uniform vec3 storm; // Centre and radius; the radius is negative while there is none.
uniform float pixel;
uniform float time;

out vec4 result;

void main() {
    float unseen = sight_count > 0 ? 1e9 : -1e9;
    for (int i = 0; i < sight_count; ++i) {
        vec2 beyond = max(sight[i].xy - world, world - sight[i].zw);
        unseen = min(unseen, max(beyond.x, beyond.y));
    }
    result = vec4(0.01, 0.015, 0.03, 0.62) * smoothstep(0.0, 10.0 * pixel, unseen);

    float outside = distance(world, storm.xy) - storm.z;
    if (storm.z >= 0.0 && outside > -40.0) {
        float cloud = textureLod(noise, world / 1900.0 + vec2(time * 0.03, time * 0.011), 0.0).b;
        float body = smoothstep(0.0, 30.0, outside) * (0.3 + 0.3 * cloud);
        float wall = exp(-abs(outside) / (7.0 + 12.0 * cloud + pixel));
        vec4 weather = vec4(vec3(0.26, 0.10, 0.44) * body + vec3(0.62, 0.42, 0.95) * wall * 0.8, body);
        result = weather + result * (1.0 - weather.a);
    }
}
