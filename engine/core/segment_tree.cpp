#include "engine/core/segment_tree.hpp"

namespace engine {

SegmentTree::SegmentTree(std::vector<Segment> segments) : segments_(std::move(segments)) {
  if (!segments_.empty()) add_node(0, segments_.size());
}

Box SegmentTree::add_node(std::size_t first, std::size_t last) {
  constexpr std::size_t leaf_size = 4;
  const std::size_t index = nodes_.size();
  nodes_.emplace_back();
  Node node;
  if (last - first <= leaf_size) {
    node = {.box = {segments_[first].a, segments_[first].a}, .first = first, .last = last};
    for (std::size_t i = first; i < last; ++i)
      node.box = node.box.with(Box::around(segments_[i].a, segments_[i].b));
  } else {
    const std::size_t middle = (first + last) / 2;
    node.box = add_node(first, middle);
    node.box = node.box.with(add_node(middle, last));
  }
  node.after = nodes_.size();
  nodes_[index] = node;
  return node.box;
}

}  // namespace engine
