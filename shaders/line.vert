#version 330 core
// Makes a quad round each line. Four vertices in a row read the same line.

uniform vec2 picture_size;

#ifdef GL_ES
layout(location = 0) in vec4 ends;
layout(location = 1) in float width;
layout(location = 2) in vec4 colour;
#else
uniform usamplerBuffer lines;  // Three texels a line: its start, its end, and its width and colour.
#endif

flat out vec4 tint;
flat out vec2 extent;  // Half the length and half the width.
out vec2 offset;       // From the line's middle, along it and across it, in pixels.

void main() {
#ifdef GL_ES
  vec2 start = ends.xy;
  vec2 end = ends.zw;
#else
  int first = (gl_VertexID >> 2) * 3;
  vec2 start = uintBitsToFloat(texelFetch(lines, first).xy);
  vec2 end = uintBitsToFloat(texelFetch(lines, first + 1).xy);
  uvec2 style = texelFetch(lines, first + 2).xy;
  float width = uintBitsToFloat(style.x);
  vec4 colour = vec4((uvec4(style.y) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
#endif

  // A line thinner than a pixel is drawn a pixel wide, and fainter.
  tint = vec4(colour.rgb, colour.a * min(width, 1.0));

  float span = length(end - start);
  vec2 along = span > 0.001 ? (end - start) / span : vec2(1.0, 0.0);
  extent = vec2(span, max(width, 1.0)) * 0.5;
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
  offset = corner * (vec2(extent.x, 0.0) + extent.y + 0.5);

  vec2 position = (start + end) * 0.5 + along * offset.x + vec2(-along.y, along.x) * offset.y;
  gl_Position = vec4(position / picture_size * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}
