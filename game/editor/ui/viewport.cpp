#include "game/editor/ui/viewport.hpp"

namespace lander {
namespace {

// Pixels in a world unit: from the widest world in a small window, to the finest step in a grid's square.
constexpr double least_zoom = 1e-4;
constexpr double most_zoom = 500;

}  // namespace

void Viewport::lay_out(Vec2 size, const engine::Box& stage, double ui_scale) {
  if (size == camera_.size && stage == stage_) return;
  camera_.size = size;
  stage_ = stage;
  ui_scale_ = ui_scale;
  if (fitted_) frame();
}

void Viewport::fit(const Design& design, const Shapes& shapes) {
  engine::Box area{{0, 0}, {design.world.width, design.world.height}};
  for (const PlacedHandle& placed : shapes.handles_in(engine::Box{}.grown(farthest))) {
    if (placed.handle.part != Part::arrow) area = area.with({placed.at, placed.at});
  }
  fitted_ = area;
  frame();
}

void Viewport::frame() {
  const double zoom = engine::Camera::framing(*fitted_, stage_.grown(-18 * ui_scale_).size()).zoom;
  camera_.zoom = std::clamp(zoom, least_zoom, most_zoom);
  put(fitted_->centre(), stage_.centre());
}

void Viewport::put(Vec2 place, Vec2 pixel) {
  camera_.centre = within_limits(camera_.centre + place - camera_.to_world(pixel));
}

void Viewport::look_at(Vec2 place) {
  fitted_.reset();
  put(place, stage_.centre());
}

void Viewport::pan(Vec2 pixels) {
  look_at(camera_.to_world(stage_.centre() - pixels));
}

void Viewport::zoom(double steps, Vec2 pixel) {
  fitted_.reset();
  const Vec2 place = camera_.to_world(pixel);
  camera_.zoom = std::clamp(camera_.zoom * std::pow(1.2, steps), least_zoom, most_zoom);
  put(place, pixel);
}

double Viewport::grid_step() const {
  const double least = std::max(6.5 * ui_scale_ / camera_.zoom, finest_step);
  const double decade = std::pow(10.0, std::floor(std::log10(least)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (factor * decade >= least) return tidy(factor * decade);
  }
  return tidy(10 * decade);
}

}  // namespace lander
