#version 330 core
// Gradient triangles. They cover most of the picture, so this reads no texture.

in vec4 tint;

out vec4 fragment;

void main() {
  fragment = tint;
}
