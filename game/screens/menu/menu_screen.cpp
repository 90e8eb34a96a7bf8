#include "game/screens/menu/menu_screen.hpp"

#include "game/screens/menu/menu_view.hpp"

namespace lander {
namespace {

using engine::control;

/// Those up to `right` repeat while they are held.
enum class MenuKey : std::uint8_t { up, down, left, right, previous_page, next_page, choose, close };

std::optional<MenuKey> menu_key(engine::Control pressed) {
  const auto is = [&](auto... controls) { return ((pressed == controls) || ...); };
  if (is(control("up"), control("pad_up"), control("pad_stick_up"))) return MenuKey::up;
  if (is(control("down"), control("pad_down"), control("pad_stick_down"))) return MenuKey::down;
  if (is(control("left"), control("pad_left"), control("pad_stick_left"))) return MenuKey::left;
  if (is(control("right"), control("pad_right"), control("pad_stick_right"))) return MenuKey::right;
  if (is(control("page_up"), control("pad_left_bumper"))) return MenuKey::previous_page;
  if (is(control("page_down"), control("pad_right_bumper"))) return MenuKey::next_page;
  if (is(control("enter"), control("keypad_enter"), control("space"), control("pad_a")))
    return MenuKey::choose;
  if (is(control("escape"), control("pad_b"))) return MenuKey::close;
  return std::nullopt;
}

constexpr double slider_steps = 20;

/// Sets a number to the nearest twentieth within its range.
Settings with_slider(Settings settings, const SettingKey& key, double value) {
  key.set(settings,
          std::clamp(std::round(value * slider_steps) / slider_steps, key.range.min, key.range.max));
  return settings;
}

/// Moves a number by one step, or flips a switch.
Settings stepped(Settings settings, const SettingKey& key, int way) {
  if (key.type != engine::KeyType::flag)
    return with_slider(settings, key, std::get<double>(key.get(settings)) + way / slider_steps);
  key.set(settings, !std::get<bool>(key.get(settings)));
  return settings;
}

}  // namespace

std::span<const SettingKey> setting_rows() {
  // The first key is `format`. Those of the campaign and the controls come last, and are chosen elsewhere.
  const auto keys = settings_format().keys;
  return {keys.begin() + 1,
          std::ranges::find_if(keys, [](const SettingKey& key) { return key.table == "campaign"; })};
}

MenuScreen::MenuScreen(GameContext& context) : context_(context) {
  const auto list = [catalogue = context.options.catalogue, folder = context.options.data] {
    return list_contents(catalogue, folder);
  };
  await(context.jobs, engine::Queue::browsing, list,
        [this](MenuContents contents) { show(std::move(contents)); });
}

void MenuScreen::show(MenuContents contents) {
  contents_ = std::move(contents);
  has_contents_ = true;
  const auto current =
      std::ranges::find(contents_.levels, context_.session.file().source().id, &LevelSource::id);
  if (page_ == Page::levels && current != contents_.levels.end())
    focus_ = static_cast<std::size_t>(current - contents_.levels.begin());
  lay_out(layout_.shape);
  reveal_focus();
  for (const engine::ControlChanged& early : early_presses_) handle(early);
}

bool MenuScreen::take_news() {
  if (page_ == Page::levels) {
    return level_cards_.follow(context_.jobs, first_in_view(), end_of_view(), [&](std::size_t item) {
      return [source = contents_.levels[item], folder = context_.options.data] {
        return read_level_card(source, folder);
      };
    });
  }
  return page_ == Page::replays &&
         replay_cards_.follow(context_.jobs, first_in_view(), end_of_view(), [&](std::size_t item) {
           return [path = contents_.replays[item]] { return read_replay_card(path); };
         });
}

void MenuScreen::draw(Canvas canvas) {
  lay_out(MenuShape::of(canvas));
  draw_menu(canvas, *this, context_.options.can_quit);
  context_.notices.draw_message(canvas, layout_.area.max.y);
}

void MenuScreen::lay_out(const MenuShape& shape) {
  const bool resized = shape.size != layout_.shape.size || shape.ui_scale != layout_.shape.ui_scale;
  layout_ = MenuLayout::of(page_, shape);
  // Each section begins a row of its own.
  row_starts_.assign(1, 0);
  const auto add_rows_up_to = [&](std::size_t end) {
    while (row_starts_.back() < end)
      row_starts_.push_back(std::min(row_starts_.back() + layout_.columns, end));
  };
  if (page_ == Page::levels) {
    for (const Section& section : contents_.sections) add_rows_up_to(section.first);
  }
  add_rows_up_to(item_count());
  scroller_.fit(layout_.area, static_cast<double>(row_count()) * layout_.pitch.y - layout_.gap,
                layout_.pitch.y, shape.ui_scale);
  if (resized) reveal_focus();
}

void MenuScreen::reveal_focus() {
  if (!focus_) return;
  const double top = static_cast<double>(row_of(*focus_)) * layout_.pitch.y;
  scroller_.reveal(top, top + layout_.pitch.y - layout_.gap);
}

std::size_t MenuScreen::first_in_view() const {
  return first_of_row(static_cast<std::size_t>((scroller_.offset() + layout_.gap) / layout_.pitch.y));
}

std::size_t MenuScreen::end_of_view() const {
  const double bottom = scroller_.offset() + layout_.area.size().y;
  return first_of_row(static_cast<std::size_t>(std::max(bottom, 0.0) / layout_.pitch.y) + 1);
}

std::size_t MenuScreen::row_of(std::size_t item) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(row_starts_, item) - row_starts_.begin()) - 1;
}

std::size_t MenuScreen::item_count() const {
  // The last of the controls' rows puts them all back.
  const std::array counts{contents_.levels.size(), contents_.replays.size(), setting_rows().size(),
                          acts.size() + 1};
  return counts[static_cast<std::size_t>(page_)];
}

bool MenuScreen::handle(const engine::Event& event) {
  const auto* const change = std::get_if<engine::ControlChanged>(&event);
  if (change && listening_) {
    if (change->pressed) rebind_to(*change);
  } else if (change && change->control != control("mouse_left")) {
    return (change->pressed || change->repeat) && press_key(*change);
  } else {
    point(event);
  }
  return change != nullptr;
}

bool MenuScreen::press(Act act) {
  if (act == Act::menu || act == Act::quit || act == Act::help) close();
  return act == Act::menu || act == Act::quit;
}

void MenuScreen::point(const engine::Event& event) {
  const auto* const moved = std::get_if<engine::PointerMoved>(&event);
  // A drag that sets out along a slider works that, and any other scrolls.
  if (const std::optional<Vec2> from = scroller_.pressed_at(); moved && from && !scroller_.dragging()) {
    const Vec2 way = moved->at - *from;
    if (std::abs(way.x) > std::max(std::abs(way.y), 3 * layout_.shape.ui_scale)) sliding_ = slider_at(*from);
    if (sliding_) focus_ = item_at(*from);
    if (sliding_) scroller_.let_go();
  }
  if (scroller_.handle(event)) return click();
  if (!moved) return sliding_.reset();
  if (sliding_) return slide(*sliding_);
  const bool hovers = !layout_.shape.touch && !scroller_.pressed_at() && !listening_;
  if (const std::optional<std::size_t> item = item_at(moved->at); hovers && item) focus_on(item);
}

bool MenuScreen::press_key(const engine::ControlChanged& change) {
  sliding_.reset();
  const std::optional<MenuKey> key = menu_key(change.control);
  if (!key || (change.repeat && *key > MenuKey::right)) return false;
  if (!has_contents_ && *key != MenuKey::close) {
    early_presses_.push_back(change);
    return true;
  }
  switch (*key) {
    case MenuKey::up: move_down(-1); break;
    case MenuKey::down: move_down(1); break;
    case MenuKey::left: move_across(-1); break;
    case MenuKey::right: move_across(1); break;
    case MenuKey::previous_page: turn_page(-1); break;
    case MenuKey::next_page: turn_page(1); break;
    case MenuKey::choose: use_focused_item(); break;
    case MenuKey::close: context_.sound.play(Sound::menu_choose); close();
  }
  reveal_focus();
  return true;
}

void MenuScreen::click() {
  const std::optional<std::size_t> item = item_at(scroller_.pointer());
  if (!item) return;
  focus_ = item;
  const std::optional<Box> slider = slider_at(scroller_.pointer());
  slider ? slide(*slider) : use_focused_item();
}

std::optional<Box> MenuScreen::slider_at(Vec2 point) const {
  const std::optional<std::size_t> item = item_at(point);
  if (page_ != Page::settings || !item || setting_rows()[*item].type == engine::KeyType::flag)
    return std::nullopt;
  const Box slider = layout_.slider(cell(*item));
  return slider.grown(16 * layout_.shape.ui_scale).contains(point) ? std::optional(slider) : std::nullopt;
}

void MenuScreen::slide(const Box& slider) {
  const SettingKey& key = setting_rows()[*focus_];
  const double share = (scroller_.pointer().x - slider.min.x) / slider.size().x;
  const Settings changed = with_slider(settings(), key, engine::mix(key.range.min, key.range.max, share));
  if (changed != settings()) put_in_force(changed);
}

void MenuScreen::move_across(int way) {
  if (focus_ && page_ == Page::settings)
    return put_in_force(stepped(settings(), setting_rows()[*focus_], way));
  if (!focus_ || layout_.columns == 1) return turn_page(way);
  const bool at_end = way < 0 ? *focus_ == 0 : *focus_ + 1 >= item_count();
  if (!at_end) focus_on(way < 0 ? *focus_ - 1 : *focus_ + 1);
}

void MenuScreen::move_down(int way) {
  if (item_count() == 0) return focus_on(std::nullopt);
  if (!focus_) return focus_on(way > 0 ? std::optional(first_in_view()) : std::nullopt);
  const std::size_t row = row_of(*focus_);
  if (way < 0 && row == 0) return focus_on(std::nullopt);
  const std::size_t next = way < 0 ? row - 1 : row + 1;
  if (next < row_count())
    focus_on(std::min(first_of_row(next) + column_of(*focus_), first_of_row(next + 1) - 1));
}

void MenuScreen::focus_on(std::optional<std::size_t> item) {
  if (std::exchange(focus_, item) != item) context_.sound.play(Sound::menu_move);
}

void MenuScreen::turn_page(int way) {
  choose((static_cast<std::size_t>(page_) + (way < 0 ? page_count - 1 : 1)) % page_count);
}

void MenuScreen::choose(std::size_t page) {
  page_ = static_cast<Page>(page);
  listening_ = false;
  lay_out(layout_.shape);
  scroller_.reveal(0, 0);
  if (focus_) focus_ = 0;
  context_.sound.play(Sound::menu_move);
}

std::optional<std::size_t> MenuScreen::item_at(Vec2 point) const {
  if (!layout_.area.contains(point)) return std::nullopt;
  for (std::size_t item = first_in_view(); item < end_of_view(); ++item) {
    if (cell(item).contains(point)) return item;
  }
  return std::nullopt;
}

void MenuScreen::use_focused_item() {
  if (!focus_ || *focus_ >= item_count()) return move_down(1);
  if (page_ == Page::settings) {
    if (setting_rows()[*focus_].type == engine::KeyType::flag) move_across(1);
    return;
  }
  listening_ = page_ == Page::controls && *focus_ < acts.size();
  context_.sound.play(listening_ ? Sound::menu_move : Sound::menu_choose);
  if (page_ == Page::levels) open(contents_.levels[*focus_]);
  if (page_ == Page::replays)
    context_.open_soon([path = contents_.replays[*focus_]] { return OpenedLevel::of_replay(path); });
  if (page_ == Page::controls && !listening_) context_.set(&Settings::controls, default_controls());
}

void MenuScreen::open(const LevelSource& source) {
  if (const std::string lock = contents_.lock_on(source); !lock.empty()) {
    return context_.notices.say(fmt::format("This bonus level {}. You have {}.", lock,
                                            source.price->paid_of(contents_.campaign_medals)));
  }
  context_.open_soon([source]() -> engine::Result<OpenedLevel> {
    if (source.arcade) return OpenedLevel::of_arcade(ArcadeRun::begin(std::nullopt, *source.arcade));
    return source.is_folder() ? OpenedLevel::of_pack(*source.path) : OpenedLevel::of_level(source);
  });
}

void MenuScreen::rebind_to(const engine::ControlChanged& change) {
  listening_ = false;
  const auto act = static_cast<Act>(*focus_);
  const bool cancels = change.control == engine::control("escape") && act != Act::quit;
  if (cancels || is_mouse(change.control)) return context_.sound.play(Sound::menu_move);
  Settings changed = settings();
  listening_ = !rebind_to_key(changed, act, change);
  tell_of_taken_control(changed);
  put_in_force(changed);
}

void MenuScreen::tell_of_taken_control(const Settings& changed) {
  for (const engine::Binding& old : context_.settings_file().bindings()) {
    const std::vector<std::string>& left = changed.controls[old.action];
    if (old.action == focus_ || std::ranges::count(left, name_of(old.control)) > 0) continue;
    const bool on_pad = is_gamepad(old.control);
    const bool has_another = std::ranges::any_of(left, [&](const std::string& name) {
      return is_gamepad(engine::find_control(name).value()) == on_pad;
    });
    const std::string_view lack = on_pad ? ", which now has no button" : ", which now has no key";
    context_.notices.say(fmt::format("{} was taken from {}{}.", engine::ControlLabels().usual(old.control),
                                     acts[old.action].title, has_another ? "" : lack),
                         Notices::Tone::bad);
  }
}

void MenuScreen::put_in_force(const Settings& changed) {
  context_.sound.play(Sound::menu_choose);
  context_.change_settings(changed);
}

}  // namespace lander
