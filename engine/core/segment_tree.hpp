#pragma once

#include <cstddef>
#include <vector>

#include "engine/core/geometry.hpp"

namespace engine {

/// A tree of boxes over segments. It keeps their order, so it suits outlines, where neighbours lie close.
class SegmentTree {
 public:
  SegmentTree() = default;
  explicit SegmentTree(std::vector<Segment> segments);

  /// Calls `visit(index, segment)` for the segments in every box that `matters(box)` accepts.
  template <class Matters, class Visit>
  void search(const Matters& matters, const Visit& visit) const {
    std::size_t index = 0;
    while (index < nodes_.size()) {
      const Node& node = nodes_[index];
      if (!matters(node.box)) {
        index = node.after;
        continue;
      }
      for (std::size_t i = node.first; i < node.last; ++i) visit(i, segments_[i]);
      ++index;
    }
  }

 private:
  /// Stored depth first, so that a search needs no stack. Only leaves hold segments.
  struct Node {
    Box box;
    std::size_t after = 0;
    std::size_t first = 0;
    std::size_t last = 0;
  };

  Box add_node(std::size_t first, std::size_t last);

  std::vector<Segment> segments_;
  std::vector<Node> nodes_;
};

}  // namespace engine
