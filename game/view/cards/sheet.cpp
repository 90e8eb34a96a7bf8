#include "game/view/cards/sheet.hpp"

namespace lander {
namespace {

/// Measures a card, and finds it a place.
struct CardFitter {
  const CardRoom& room;
  const CardStyle& style;
  const CardWriter& write;

  Vec2 padding(Fit fit) const {
    return (fit == Fit::roomy && !room.canvas.compact ? Vec2{24, 15} : Vec2{12, 9}) * room.canvas.ui_scale;
  }

  Sheet written(const Box& box, Fit fit, bool drawing) const {
    Sheet sheet(room.canvas, {box.min + padding(fit), box.max - padding(fit)}, style.align, fit, drawing);
    write(sheet);
    return sheet;
  }

  std::optional<CardPlace> place() const {
    if (const std::optional<CardPlace> kept = last_place()) return kept;
    if (const std::optional<CardPlace> found = best_place(room.area)) return found;
    // On a small screen the instruments give way, but a file's errors do not.
    const bool whole_stage = room.area.min.y <= room.canvas.stage().min.y;
    const Box up_to_the_top{{room.area.min.x, 2 * room.canvas.ui_scale}, room.area.max};
    return whole_stage ? best_place(up_to_the_top) : std::nullopt;
  }

  Vec2 size_for(double width, Fit fit) const {
    return {width, written(Box::at({0, 0}, {width, 0}), fit, false).height() + 2 * padding(fit).y};
  }

  std::optional<CardPlace> last_place() const {
    if (!room.place || !*room.place) return std::nullopt;
    CardPlace last = **room.place;
    if (last.area != room.area || last.ui_scale != room.canvas.ui_scale) return std::nullopt;
    last.box = Box::at(last.box.min, size_for(last.box.size().x, last.fit));
    const bool in_the_way = room.landmarks && room.landmarks->hides_lander_or_pad(last.box);
    return in_the_way || last.box.max.y > room.area.max.y + 1 ? std::nullopt : std::optional(last);
  }

  std::optional<CardPlace> best_place(const Box& area) const {
    const double ui_scale = room.canvas.ui_scale;
    std::optional<CardPlace> best;
    double least = std::numeric_limits<double>::infinity();
    for (const Fit fit : {Fit::roomy, Fit::tight, Fit::least}) {
      // The least fit cuts words off, so it is only for a card that has no other room.
      if (fit == Fit::least && best) break;
      for (const double share : {1.0, 0.75, 1.4}) {
        const double width = std::max(style.units * share, std::min(style.units, 300.0)) * ui_scale;
        const Vec2 size = size_for(std::min(width, area.size().x), fit);
        if (size.y > area.size().y) continue;
        const Box box = room.landmarks ? room.landmarks->clear_place(area, size, style.favourite)
                                       : Box::at(area.min + (area.size() - size) * style.favourite, size);
        const double hidden = room.landmarks ? room.landmarks->hidden_by(box) : 0;
        if (hidden >= 0.8 * least) continue;
        least = hidden;
        best = {room.area, box, fit, ui_scale};
        if (hidden == 0) return best;
      }
    }
    return best;
  }
};

}  // namespace

std::optional<Box> Sheet::row(double units) {
  const Box box = Box::at({column_.min.x, y_}, {width(), units * canvas_.ui_scale});
  y_ = box.max.y;
  return drawing_ ? std::optional(box) : std::nullopt;
}

void Sheet::gap(double units) {
  row(fit_ == Fit::roomy ? units : units / 2);
}

void Sheet::begin_panel() {
  headroom_ = height();
}

void Sheet::line(std::string_view text, const TextStyle& style) {
  if (text.empty()) return;
  if (const std::optional<Box> box = row(style.size / canvas_.ui_scale + 8))
    canvas_.squeeze(anchor(*box), text, style.aligned(align_), width());
}

void Sheet::words(std::string_view text, Colour colour, std::size_t most_lines) {
  const TextStyle style = canvas_.text(14, colour, align_);
  const TextBlock block(text, style.characters_in(width()), fit_ == Fit::roomy ? 20 : 18,
                        std::max<std::size_t>(most_lines >> static_cast<unsigned>(fit_), 1));
  if (const std::optional<Box> box = row(block.units())) block.draw_centred(canvas_, anchor(*box), style);
}

void Sheet::rule() {
  if (const std::optional<Box> box = row(fit_ == Fit::roomy ? 17 : 9))
    engine::rectangle(canvas_.list, Box::at({box->min.x, std::round(box->centre().y)}, {width(), 1}),
                      ink::track);
}

void Sheet::write_hints(std::span<const Hint> hints, bool spread) {
  HintRows rows(canvas_, width(), hints, fit_ == Fit::least ? 2 : 3);
  if (rows.height() == 0) return;
  if (spread) rows.spread();
  gap(8);
  if (const std::optional<Box> box = row(rows.height() / canvas_.ui_scale))
    rows.draw({anchor(*box).x, box->min.y + rows.row_height() / 2}, align_);
}

CardRoom CardRoom::for_dialog(const Canvas& canvas) {
  canvas.dim();
  return {canvas, canvas.picture().grown(-6 * canvas.ui_scale)};
}

void draw_written_card(const CardRoom& room, const CardStyle& style, const CardWriter& write) {
  const CardFitter fitter{room, style, write};
  const std::optional<CardPlace> place = fitter.place();
  if (room.place) *room.place = place;
  if (!place) return;
  const double headroom = fitter.written(place->box, place->fit, false).headroom();
  room.canvas.panel({place->box.min + Vec2{0, headroom}, place->box.max}, style.opacity);
  fitter.written(place->box, place->fit, true);
}

}  // namespace lander
