#version 330 core

uniform vec2 camera_centre;
uniform vec2 camera_half;
uniform vec2 period;
uniform vec4 areas[16]; // Low and high corners, one for each instance.

out vec2 world;

void main() {
    vec4 area = areas[gl_InstanceID];
    world = vec2((gl_VertexID & 1) == 0 ? area.x : area.z, gl_VertexID < 2 ? area.y : area.w);
#ifdef CACHE
    vec2 centre = (floor((area.xy + area.zw) / 2.0 / period) + 0.5) * period;
#else
    vec2 centre = camera_centre;
#endif
    gl_Position = vec4((world - centre) / camera_half * vec2(1.0, -1.0), 0.0, 1.0);
}
