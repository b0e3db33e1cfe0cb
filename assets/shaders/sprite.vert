#version 330 core

layout(location = 0) in vec4 centre_and_half;
layout(location = 1) in vec4 turn_and_detail;
layout(location = 2) in vec4 color_in;
layout(location = 3) in float shape_in;

uniform vec2 camera_centre;
uniform vec2 camera_half;

out vec2 corner;
out vec2 world;
flat out vec2 half_size;
flat out vec2 detail;
flat out vec4 color;
flat out int shape;

void main() {
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    half_size = abs(centre_and_half.zw);
    vec2 offset = corner * centre_and_half.zw;
    world = centre_and_half.xy + offset.x * turn_and_detail.xy + offset.y * vec2(-turn_and_detail.y, turn_and_detail.x);
    detail = turn_and_detail.zw;
    color = color_in;
    shape = int(shape_in);
    gl_Position = vec4((world - camera_centre) / camera_half * vec2(1.0, -1.0), 0.0, 1.0);
}
