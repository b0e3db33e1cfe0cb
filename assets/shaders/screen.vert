#version 330 core

uniform vec2 camera_centre;
uniform vec2 camera_half;

out vec2 world;

// One triangle that covers the viewport.
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    world = camera_centre + corner * camera_half * vec2(1.0, -1.0);
    gl_Position = vec4(corner, 0.0, 1.0);
}
