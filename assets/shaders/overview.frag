#version 330 core

in vec2 world;

uniform sampler2D overview; // Obstacles seen from far away, over the whole arena.
uniform vec2 arena;

out vec4 result;

void main() { result = textureLod(overview, world / arena, 0.0); }
