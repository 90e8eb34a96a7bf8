#include "game/view/key_hints.hpp"

#include "engine/core/utf8.hpp"

namespace lander {
namespace {

/// The hint with the name of its key on the device in use, or nothing if it is of no use there.
std::optional<Hint> on_device(Hint hint, const KeyNames& keys) {
  const Act* const act = hint.cue ? std::get_if<Act>(&*hint.cue) : nullptr;
  if (hint.does.empty() || (act && keys.withholds(*act))) return std::nullopt;
  if (keys.touch()) return hint.cue ? std::optional(Hint{"", hint.does, hint.cue}) : std::nullopt;
  if (act && hint.key.empty()) hint.key = keys.first(*act);
  return engine::trimmed(hint.key).empty() ? std::nullopt : std::optional(hint);
}

double text_width(const Hint& hint, const TextStyle& style) {
  return style.width_of(hint.does) + (hint.key.empty() ? 0 : style.width_of(hint.key) + style.advance());
}

}  // namespace

HintRows::HintRows(const Canvas& canvas, double width, std::span<const Hint> hints, std::size_t most_rows)
    : canvas_(canvas), width_(width) {
  // A button without its key's name is of more use than no button.
  if (!place(hints, most_rows, true) && has_buttons_) place(hints, most_rows, false);
}

bool HintRows::place(std::span<const Hint> hints, std::size_t most_rows, bool with_keys) {
  count_ = rows_ = 0;
  for (const Hint& offered : hints) {
    std::optional<Hint> hint = on_device(offered, canvas_.keys);
    if (!hint) continue;
    if (hint->cue && !with_keys) hint->key = {};
    if (hint->cue && canvas_.compact) has_buttons_ = true;
    const double width = width_of(*hint);
    const bool begins_row = rows_ == 0 || row_widths_[rows_ - 1] + gap() + width > width_;
    if (width > width_ || (begins_row && rows_ == most_rows) || count_ == placed_.size()) return false;
    if (begins_row) row_widths_[rows_++] = -gap();
    row_widths_[rows_ - 1] += gap() + width;
    placed_[count_++] = {*hint, width, rows_ - 1};
  }
  return true;
}

double HintRows::row_height() const {
  return (has_buttons_ ? least_target_units + 4 : 24) * canvas_.ui_scale;
}

double HintRows::gap() const {
  return has_buttons_ ? 4 * canvas_.ui_scale : 3 * canvas_.small().advance();
}

double HintRows::width_of(const Hint& hint) const {
  const double words = text_width(hint, canvas_.small());
  if (!has_buttons_) return words;
  return std::max(words + 14 * canvas_.ui_scale, least_target_units * canvas_.ui_scale);
}

void HintRows::spread() {
  if (!has_buttons_) return;
  first_lit_ = true;
  const auto all = std::span(placed_).first(count_);
  for (Placed& placed : all) {
    const auto sharers = static_cast<double>(std::ranges::count(all, placed.row, &Placed::row));
    placed.width += (width_ - row_widths_[placed.row]) / sharers;
  }
  row_widths_.fill(width_);
}

void HintRows::draw(Vec2 at, Align align) const {
  for (std::size_t row = 0; row < rows_; ++row, at.y += row_height()) {
    Vec2 left = at;
    if (align != Align::left) left.x -= row_widths_[row] * (align == Align::right ? 1 : 0.5);
    for (const Placed& placed : std::span(placed_).first(count_)) {
      if (placed.row != row) continue;
      draw(placed, left);
      left.x += placed.width + gap();
    }
  }
}

void HintRows::draw(const Placed& placed, Vec2 left) const {
  const Hint& hint = placed.hint;
  TextStyle style = canvas_.small();
  TextStyle key_style = style.in(ink::text.faded(0.9));
  if (hint.cue) {
    const Vec2 reach{canvas_.units(7, 0), canvas_.units(11.5, least_target_units / 2)};
    const Box box{left - reach, left + Vec2{placed.width, 0} + reach};
    const bool hovered = add_target(canvas_, box, *hint.cue, hint.does);
    if (has_buttons_ || hovered)
      draw_button_face(canvas_, box, first_lit_ && &placed == placed_.data(), has_buttons_ && hovered);
    if (has_buttons_) std::swap(style, key_style);
  }
  left.x += (placed.width - text_width(hint, style)) / 2;
  canvas_.write(left, hint.key, key_style);
  canvas_.write(left + Vec2{text_width(hint, style) - style.width_of(hint.does), 0}, hint.does, style);
}

void draw_hints(const Canvas& canvas, Vec2 at, Align align, double width, std::initializer_list<Hint> hints) {
  HintRows(canvas, width, hints, 1).draw(at, align);
}

bool add_target(const Canvas& canvas, const Box& box, Cue cue, std::string_view label) {
  if (!canvas.targets) return false;
  canvas.targets->add(box, cue, label);
  // A finger that has lifted points at nothing.
  return canvas.targets->is_pointed_at(box) && (!canvas.keys.touch() || canvas.targets->held() == cue);
}

void draw_button_face(const Canvas& canvas, const Box& box, bool lit, bool hovered) {
  const Colour fill = lit ? mix(ink::raised, ink::guide, 0.2) : ink::raised;
  engine::rounded_rectangle(canvas.list, box, 5 * canvas.ui_scale, hovered ? mix(fill, ink::text, 0.1) : fill,
                            lit ? ink::guide : ink::track);
}

void draw_tabs(const Canvas& canvas, const Box& box, std::span<const std::string_view> titles,
               std::size_t current, Colour border) {
  // Each is as wide as its title, and an even share of what is left.
  TextStyle style = canvas.text(canvas.compact ? 14 : 15, ink::text, Align::centre);
  double spare = box.size().x;
  for (const std::string_view title : titles) spare -= style.width_of(title);
  Vec2 corner = box.min;
  for (std::size_t i = 0; i < titles.size(); ++i) {
    const Box tab = Box::at(
        corner, {style.width_of(titles[i]) + spare / static_cast<double>(titles.size()), box.size().y});
    const bool hovered = add_target(canvas, tab, i, titles[i]);
    style.bold = i == current;
    if (i == current)
      engine::rounded_rectangle(canvas.list, tab.grown(-canvas.ui_scale), 6 * canvas.ui_scale, ink::raised,
                                border);
    canvas.write(tab.centre(), titles[i],
                 style.in(i == current || hovered ? ink::text : canvas.palette.label));
    corner.x = tab.max.x;
  }
}

}  // namespace lander
