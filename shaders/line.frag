#version 330 core
// Anti-aliasing by distance: a pixel is covered as far as it lies within the stroke.

flat in vec4 tint;
flat in vec2 extent;
in vec2 offset;

out vec4 fragment;

void main() {
  float distance_to_line = length(vec2(max(abs(offset.x) - extent.x, 0.0), offset.y));
  fragment = vec4(tint.rgb, tint.a * clamp(extent.y + 0.5 - distance_to_line, 0.0, 1.0));
}
