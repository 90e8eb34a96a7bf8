#version 330 core
// Triangles and glyphs, given in pixels from the top left.

uniform vec2 picture_size;

layout(location = 0) in vec2 position;
layout(location = 1) in vec4 colour;
layout(location = 2) in vec2 atlas_texel;

out vec4 tint;
out vec2 texel;

void main() {
  tint = colour;
  texel = atlas_texel;
  gl_Position = vec4(position / picture_size * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}
