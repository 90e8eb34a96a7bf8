#version 330 core
// Glyphs, and the triangles among them, which read the atlas's one white texel.

uniform sampler2D atlas;

in vec4 tint;
in vec2 texel;

out vec4 fragment;

void main() {
  fragment = vec4(tint.rgb, tint.a * texelFetch(atlas, ivec2(texel), 0).r);
}
