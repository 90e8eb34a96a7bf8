#pragma once

#include "engine/draw/camera.hpp"
#include "game/editor/model/shapes.hpp"

namespace lander {

/// The part of the world that the editor shows, and the grid that suits it.
class Viewport {
 public:
  /// `stage` is what the bars leave of a picture of `size`. A view that was fitted stays so.
  void lay_out(Vec2 size, const engine::Box& stage, double ui_scale);

  /// Shows all of the world, and whatever stands out above or below it.
  void fit(const Design& design, const Shapes& shapes);
  void look_at(Vec2 place);
  void pan(Vec2 pixels);

  /// What is under `pixel` stays there.
  void zoom(double steps, Vec2 pixel);

  const engine::Camera& camera() const { return camera_; }
  const engine::Box& stage() const { return stage_; }
  double ui_scale() const { return ui_scale_; }

  /// 1, 2 or 5 times a power of ten: the least whose lines stay well apart.
  double grid_step() const;

 private:
  void put(Vec2 place, Vec2 pixel);
  void frame();

  engine::Camera camera_;
  engine::Box stage_{{0, 0}, {1, 1}};
  double ui_scale_ = 1;
  std::optional<engine::Box> fitted_;
};

}  // namespace lander
