#include "game/levels/kinds/kinds.hpp"

namespace lander {
namespace {

/// A timer's `size` is zero, which stands for the key being left out.
LevelKey trigger_size_key() {
  using namespace keys;
  return {
      otherwise("a timer", pair("size", positive, {10, 800}, "units", "The width and height of its box.")),
      [](const KeyInfo&, const Design& design, std::size_t item) -> engine::Value {
        if (item >= design.triggers.size() || design.triggers[item].size == Vec2{0, 0}) return {};
        return design.triggers[item].size;
      },
      [](const KeyInfo& info, Design& design, std::size_t item, engine::Value value) {
        if (item >= design.triggers.size()) return;
        design.triggers[item].size =
            engine::binding::from_value<std::optional<Vec2>>(info, std::move(value)).value_or(Vec2{0, 0});
      }};
}

std::vector<LevelKey> trigger_keys() {
  using namespace keys;
  return {
      key<&D::triggers, &Trigger::event, &Event::name>(
          required(text("name", longest_name, "The event that it fires."))),
      key<&D::triggers, &Trigger::position>(
          otherwise("a timer", pair("position", any, {0, 1280}, "units",
                                    "The centre of a box, which the lander's centre sets off."))),
      trigger_size_key(),
      key<&D::triggers, &Trigger::delay>(
          number("delay", {0, 3600}, {0, 60}, "s",
                 "How much later it fires. A timer counts from the start, or from its `after`.")),
      key<&D::triggers, &Trigger::text>(text("text", 200, "What is said when it fires.")),
  };
}

void check_trigger(Findings& found, std::size_t item, const std::string& path) {
  const Trigger& trigger = found.design.triggers[item];
  if (!found.read_well(path)) return;
  if (trigger.event.name.empty())
    found.refuse(path + ".name", "a trigger's `name` cannot be empty", "name the event that it fires");
  const bool has_size = trigger.size != Vec2{0, 0};
  if (trigger.position && !has_size) {
    found.refuse(path + ".position", "this trigger has a `position` and no `size`",
                 "add `size = [width, height]` for a box, or remove `position` for a timer");
  }
  if (!trigger.position && has_size) {
    found.refuse(path + ".size", "this trigger has a `size` and no `position`",
                 "add `position = [x, y]` for a box, or remove `size` for a timer");
  }
  // A flight keeps one countdown for each event, and not which box began it.
  const auto clashes = [&](const Trigger& other) {
    return trigger.position && other.position && other.event == trigger.event &&
           other.presence.until != trigger.presence.until && (trigger.delay > 0 || other.delay > 0);
  };
  if (std::ranges::any_of(std::span(found.design.triggers).first(item), clashes)) {
    found.refuse(path + ".name", "boxes that share a name and a countdown need the same `until`",
                 "give them the same `until`, or give this one another name");
  }
}

void review_trigger(Findings& found, std::size_t item, const std::string& path, const Rules& rules) {
  const Trigger& trigger = rules.triggers[item];
  if (trigger.position) review_box(found, path, "trigger", *trigger.position, trigger.size, rules);
}

}  // namespace

const ObjectKind& kind_of(std::vector<Trigger> Design::*) {
  static const ObjectKind kind{
      .table = {"trigger", "Fires an event: a box that the lander enters, or a timer.", most_triggers},
      .keys = with_presence_keys<&Design::triggers, &Trigger::presence>(trigger_keys()),
      .check = check_trigger,
      .review = review_trigger,
      .add_to_rules = copy_to_rules<&Design::triggers, &Rules::triggers>};
  return kind;
}

}  // namespace lander
