#version 330 core

uniform vec2 camera_centre;
uniform vec2 camera_half;
uniform vec4 areas[4]; // Low and high corners, one for each instance.

out vec2 world;

void main() {
    vec4 area = areas[gl_InstanceID];
    world = vec2((gl_VertexID & 1) == 0 ? area.x : area.z, gl_VertexID < 2 ? area.y : area.w);
    gl_Position = vec4((world - camera_centre) / camera_half * vec2(1.0, -1.0), 0.0, 1.0);
}
