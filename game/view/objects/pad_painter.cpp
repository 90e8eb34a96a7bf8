#include "engine/core/polygon.hpp"
#include "engine/core/random.hpp"
#include "game/view/objects/changes.hpp"
#include "game/view/objects/deck.hpp"
#include "game/view/objects/materials.hpp"
#include "game/view/objects/tracks.hpp"
#include "game/view/places.hpp"
#include "game/view/strokes.hpp"
#include "game/view/world/sky.hpp"

namespace lander {
namespace {

bool is_stop(const Rules& rules, std::size_t stop, std::size_t pad) {
  return stop < rules.stops.size() && std::cmp_equal(int{rules.stops[stop].pad}, pad);
}

/// Whether there is rock under a floating pad, `share` of the way along it. There it needs no jet.
bool is_propped(const Rules& rules, const Pad& pad, double share) {
  const Vec2 under{pad.left + share * pad.width(), rules.ground.slab_of(pad).min.y - rules.craft.size.y / 8};
  if (!pad.motion.moves()) return rules.ground.is_buried(under);
  return std::ranges::any_of(rules.ground.rocks(), [&](const Rock& rock) {
    return rock.motion == pad.motion && engine::polygon_contains(rock.points, under);
  });
}

/// One pad. The next stop is lit, and the rest are dim.
class PadPainter : Deck {
 public:
  PadPainter(const Canvas& on, const Shot& shot, std::size_t index)
      : Deck(on, shot, index), shot_(shot), index_(index) {}

  void paint(Layer layer) const {
    if (layer == Layer::behind_ground && showing_.here) fill_hints();
    if (!in_view) return;
    if (layer == Layer::fill) fill_changes();
    if (!showing_.here) return;
    if (layer == Layer::behind_ground) fill_buildings();
    if (layer == Layer::fill) fill();
    if (layer == Layer::stroke) stroke();
    if (layer == Layer::words) label(layer);
  }

 private:
  /// Where its track runs, as the level puts it.
  Vec2 under_slab() const {
    return pad.centre() - Vec2{0, (thickness_ + 8 * canvas.ui_scale) / shot_.camera.zoom};
  }

  void fill_buildings() const {
    const std::optional<Pose> mast = plot(0.86);
    if (!mast) return;
    const std::uint64_t look = look_of(shot_.level().design) + index_;
    if (pad.refuel > 0) draw_fuel_tank(canvas, plot(0.17).value());
    if (!shot_.level().design.buildings) return;
    if (pad.refuel == 0 && !pad.floating) draw_house(canvas, plot(0.22).value(), look);
    draw_mast(canvas, *mast, look);
  }

  /// The slab of a floating pad, or the footing of one on the ground, with painted stripes.
  void fill_slab() const {
    const Palette& palette = canvas.palette;
    const Colour steel = mix(palette.ground_bottom, ink::raised, palette.outlines_only ? 0 : 0.7);
    const Vec2 down{0, thickness_};
    const Vec2 inward{pad.floating ? 0 : std::min(0.6 * thickness_, (right.x - left.x) / 2), 0};
    engine::quad(canvas.list, left, right, right + down - inward, left + down + inward, steel, steel);
    const Colour paint = mix(steel, palette.pad, wanted ? 0.42 : 0.2);
    const double width = right.x - left.x - 2 * thickness_;
    const int stripes = thickness_ < 4 ? 0 : static_cast<int>(std::min(width / (3.6 * thickness_), 8.0));
    // From each end they lean in towards the middle.
    for (int i = 0; i < stripes; ++i) {
      for (const double way : {1, -1}) {
        const Vec2 top = middle() - Vec2{way * width / 2 * (i + 1) / stripes, 0};
        const Vec2 across{way * width / (4.4 * stripes), 0};
        const Vec2 slant = down * 0.8 + across * 0.8;
        engine::quad(canvas.list, top, top + across, top + across + slant, top + slant, paint, paint);
      }
    }
  }

  /// A slab of any other material is a row of planks or blocks, as are the pieces of one that has gone.
  void fill_blocks() const {
    const Finish finish(canvas.palette, material_);
    const double length = (material_ == Material::wood ? 1.3 : 2.4) * thickness_;
    const int count = static_cast<int>(std::clamp((right.x - left.x) / length, 1.0, 40.0));
    const Vec2 half{(right.x - left.x) / count / 2, thickness_ / 2};
    const double life = showing_.gone;
    const double fall = canvas.reduced_motion ? 0 : life;
    if (showing_.here) engine::rectangle(canvas.list, {left, right + Vec2{0, thickness_}}, finish.dark);
    engine::Random random(index_, 4);
    for (int i = 0; i < count; ++i) {
      const double tone = random.between(0.6, 0.9);
      const Vec2 flown = Vec2{random.between(-1, 1), random.between(2, 5) * fall} * (fall * hull);
      const Vec2 up = engine::heading(random.between(-200, 200) * fall);
      const auto place = [&](Vec2 corner) {
        return left + half * Vec2{2 * i + 1, 1} + flown + engine::turned(corner * (half - Vec2{0.6, 0}), up);
      };
      engine::quad(canvas.list, place({-1, -1}), place({1, -1}), place({1, 1}), place({-1, 1}),
                   finish.at(tone).faded(1 - life), finish.at(tone - 0.35).faded(1 - life));
    }
  }

  void fill() const {
    const double ui_scale = canvas.ui_scale;
    const Palette& palette = canvas.palette;
    const double reach = std::min((is_next ? 110 : 70) * ui_scale, (right.x - left.x) * 0.9);
    if (pad.floating) {
      for (const double share : {0.15, 0.85}) {
        if (is_propped(shot_.rules(), pad, share)) continue;
        engine::glow(canvas.list, engine::mix(left, right, share) + Vec2{0, thickness_ + 3 * ui_scale},
                     13 * ui_scale, ink::push.faded(0.55));
      }
    }
    if (material_ == Material::metal) {
      fill_slab();
    } else {
      fill_blocks();
    }
    label(Layer::fill);
    fill_heading(canvas, shot_, under_slab(), pad.motion, palette.pad);
    if (wanted) {
      // The light is brightest over the middle, so that it has no sides that could pass for walls.
      const Vec2 up{0, -reach};
      const Colour light = palette.pad.faded(0.22);
      for (const Vec2 end : {left, right}) {
        canvas.list.triangle(end, middle(), middle() + up, light.faded(0.6), light, light.faded(0));
        canvas.list.triangle(end, middle() + up, end + up * 0.6, light.faded(0.6), light.faded(0),
                             light.faded(0));
      }
      engine::ribbon(canvas.list, std::array{left, right}, 7 * ui_scale, palette.pad.faded(0.25));
    }
    for (const Vec2 end : {left, right})
      engine::glow(canvas.list, end - Vec2{0, 13 * ui_scale}, 12 * ui_scale,
                   palette.pad.faded(0.6 * pulse()));
  }

  /// Where it will move.
  void fill_hints() const {
    if (!pad.motion.moves() || has_come_to_rest(shot_, pad.motion)) return;
    const Colour colour = canvas.palette.pad;
    const Box slab = shot_.rules().ground.slab_of(pad);
    for_each_turning_point(pad.motion, [&](Vec2 end) {
      draw_dashed_box(canvas, on_screen(shot_.camera, Box{slab.min + end, slab.max + end}),
                      colour.faded(0.25));
    });
    fill_track(canvas, shot_, under_slab(), pad.motion, colour);
  }

  /// Its ghost before it comes, a flash as it does, its pieces as it goes, and the badges that it waits for.
  void fill_changes() const {
    const Box slab{left, right + Vec2{0, thickness_}};
    if (showing_.ghost) draw_dashed_box(canvas, slab, canvas.palette.pad.faded(0.6));
    if (showing_.here && showing_.come < 1)
      soft_box(canvas, slab, 24 * canvas.ui_scale, canvas.palette.pad.faded(0.8 * (1 - showing_.come)));
    if (showing_.shows() && !showing_.here) fill_blocks();
    const Vec2 at = showing_.ghost ? slab.centre() : right + Vec2{20 * canvas.ui_scale, thickness_ / 2};
    fill_badges(canvas, shot_, at, awaited_by(shot_, pad.presence, pad.motion.starts));
  }

  void stroke() const {
    const double ui_scale = canvas.ui_scale;
    const Palette& palette = canvas.palette;
    const Colour colour = wanted ? palette.pad : mix(palette.ground_top, palette.pad, 0.55);
    const Vec2 down{0, thickness_};
    if (pad.floating)
      canvas.list.polyline(std::array{left, left + down, right + down, right}, 1.4 * ui_scale, palette.edge);
    canvas.list.line(left + Vec2{0, ui_scale}, right + Vec2{0, ui_scale}, 3.6 * ui_scale, colour);
    for (const Vec2 end : {left, right}) {
      const Vec2 lamp = end - Vec2{0, 13 * ui_scale};
      canvas.list.line(end, lamp, 1.4 * ui_scale, colour);
      canvas.list.dot(lamp, 2.3 * ui_scale, mix(colour, ink::text, pulse()));
    }
    // Lights in the deck run in towards its middle.
    const int pairs = static_cast<int>(std::min((right.x - left.x) / (28 * ui_scale), 6.0));
    for (int i = 0; i < pairs && wanted; ++i) {
      const double inward = (i + 0.6) / (pairs + 0.1);
      const double lit = canvas.reduced_motion ? 0.7 : 1 - engine::wrap(canvas.time * 0.7 - inward * 0.6, 1);
      for (const Vec2 end : {left, right})
        canvas.list.dot(engine::mix(end, middle(), inward) + Vec2{0, ui_scale}, 1.7 * ui_scale,
                        ink::text.faded(lit));
    }
  }

  /// The later stops on this pad, such as "stop 2, 4". The stop's painter marks the next one.
  Label stops_to_come() const {
    constexpr int most_listed = 4;
    Label words;
    int listed = 0;
    for (std::size_t stop = shot_.lander.stops_made + 1U; stop < shot_.rules().stops.size(); ++stop) {
      if (!is_stop(shot_.rules(), stop, index_)) continue;
      if (listed == most_listed) return words.add("…");
      words.add("{}{}", listed++ == 0 ? "stop " : ", ", stop + 1);
    }
    return words;
  }

  void label(Layer layer) const {
    const double ui_scale = canvas.ui_scale;
    const Box stage = canvas.stage();
    const Rules& rules = shot_.rules();
    const Colour colour = wanted ? canvas.palette.pad : mix(ink::text, canvas.palette.pad, 0.4).faded(0.8);

    // Only the pad that a flight ends on multiplies its score.
    const std::string_view name = pad_name(shot_.level(), index_);
    const bool ends_flight = rules.stops.empty() || is_stop(rules, rules.stops.size() - 1, index_);
    // ×1 is worth saying only beside a pad that pays more, and to an author.
    const auto pays_more = [](const Pad& other) { return other.multiplier > 1; };
    const bool compared =
        rules.stops.empty() && (!shot_.attempt || std::ranges::any_of(rules.ground.pads(), pays_more));
    const bool scores = ends_flight && (pays_more(pad) || compared);
    Label title("{}", name);
    if (scores) title.add("{}×{}", name.empty() ? "" : " ", pad.multiplier);

    const Label stops = stops_to_come();
    const std::string_view fuel = pad.refuel > 0 ? "FUEL" : "";
    const double below = thickness_ + (pad.motion.moves() ? 26 : 13) * ui_scale;
    // Where the footer is, the words go above the deck.
    const bool under = middle().y + below < stage.max.y + 5 * ui_scale;
    const double above = clearance + (is_next ? 46 : 0) * ui_scale;
    const Vec2 at = middle() + Vec2{0, under ? below : -above};
    write(layer, at, title, canvas.bold(15, colour, Align::centre));
    Vec2 note = at + Vec2{0, title.view().empty() ? 0 : 16 * ui_scale};
    if (!under) note.y = at.y - 16 * ui_scale;
    if (under && note.y > stage.max.y + 8 * ui_scale) note.y = middle().y - above;
    const TextStyle small = canvas.text(11.5, ink::amber);
    const double gap = fuel.empty() || stops.view().empty() ? 0 : 2 * small.advance();
    note.x -= (small.width_of(fuel) + gap + small.width_of(stops)) / 2;
    write(layer, note, fuel, small);
    write(layer, note + Vec2{small.width_of(fuel) + gap, 0}, stops,
          small.in(mix(canvas.palette.label, ink::text, 0.4)));
  }

  const Shot& shot_;
  std::size_t index_;
  Material material_ = index_ < shot_.level().design.pads.size() ? shot_.level().design.pads[index_].material
                                                                 : Material::metal;
  Showing showing_{shot_, pad.presence};
  /// The thickness of its slab or its footing, in pixels.
  double thickness_ =
      pad.floating ? shot_.camera.zoom * shot_.rules().ground.slab_of(pad).size().y : 0.26 * hull;
};

}  // namespace

Deck::Deck(const Canvas& on, const Shot& shot, std::size_t index)
    : canvas(on),
      pad(shot.rules().ground.pads()[index]),
      left(shot.camera.to_screen(Vec2{pad.left, pad.y} + pad.motion.offset_at(shot.ticks, shot.events()))),
      right(left + Vec2{pad.width() * shot.camera.zoom, 0}),
      hull(shot.hull()),
      clearance(std::max(1.4 * hull, 30 * canvas.ui_scale)),
      is_next(is_stop(shot.rules(), shot.lander.stops_made, index)),
      wanted(is_next || shot.lander.stops_made >= shot.rules().stops.size()),
      in_view(Box{left, right}.grown(160 * canvas.ui_scale).overlaps(canvas.picture())) {}

double Deck::pulse() const {
  if (!wanted) return 0.2;
  return canvas.reduced_motion ? 0.8 : 0.65 + 0.35 * std::sin(canvas.time * 3.2);
}

std::optional<Pose> Deck::plot(double share) const {
  const double height = std::min(1.5 * hull, (right.x - left.x) / 2.7);
  return height < 6 ? std::nullopt
                    : std::optional(Pose{engine::mix(left, right, share), {0, 1}, {height, height}});
}

void Deck::write(Layer layer, Vec2 at, std::string_view words, const TextStyle& style) const {
  const double widest = 260 * canvas.ui_scale;
  if (words.empty() || at.y <= canvas.stage().min.y || at.y >= canvas.stage().max.y + 10 * canvas.ui_scale)
    return;
  if (layer == Layer::words) return engine::clipped_text(canvas.list, at, words, style, widest);
  // A soft shadow keeps them readable on pale rock.
  const Vec2 half{std::min(style.width_of(words), widest) / 2, 0.3 * style.size};
  if (style.align == Align::left) at.x += half.x;
  soft_box(canvas, {at - half, at + half}, 0.6 * style.size, ink::panel.faded(0.34));
}

// Pads come from the rules and not from the design, because generated terrain may have been given one.
void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const PadDesign>) {
  shot.for_each_copy(0, [&](const Shot& copy) {
    for (std::size_t i = 0; i < shot.rules().ground.pads().size(); ++i)
      PadPainter(canvas, copy, i).paint(layer);
  });
}

void paint(const Thumbnail& thumbnail, Layer layer, std::span<const PadDesign>) {
  if (layer != Layer::fill) return;
  const Canvas& canvas = thumbnail.canvas;
  for (const Pad& pad : thumbnail.scenery.level->rules.ground.pads()) {
    const Colour colour = thumbnail.palette.pad.faded(pad.presence.holds({}) ? 1 : 0.5);
    const Box deck = Box::around(thumbnail.place({pad.left, pad.y}), thumbnail.place({pad.right, pad.y}))
                         .grown(1.2 * canvas.ui_scale);
    const double top = std::max(deck.min.y - 12 * canvas.ui_scale, thumbnail.box.min.y);
    engine::rectangle(canvas.list, {{deck.min.x, top}, deck.max}, colour.faded(0), colour.faded(0.35));
    engine::rectangle(canvas.list, deck, colour);
  }
}

void add_landmarks(Landmarks& landmarks, std::span<const PadDesign>) {
  for (const Pad& pad : landmarks.shot.rules().ground.pads()) landmarks.add(pad);
}

}  // namespace lander
