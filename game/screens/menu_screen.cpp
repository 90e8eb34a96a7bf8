#include "game/screens/menu_screen.hpp"

#include "game/screens/menu/menu_view.hpp"

namespace lander {

MenuScreen::MenuScreen(GameContext& context)
    : context_(context),
      menu_(context.session.file().source().id),
      coming_contents_(context.jobs, engine::Queue::saving,
                       [catalogue = context.options.catalogue, folder = context.options.data] {
                         return read_contents(catalogue, folder);
                       }) {}

bool MenuScreen::handle(const engine::Event& event) {
  using namespace menu_outcome;
  const MenuOutcome outcome = menu_.handle(event, context_.settings());
  if (std::holds_alternative<Unused>(outcome)) return false;
  if (std::holds_alternative<Used>(outcome)) return true;

  context_.sound.play(std::holds_alternative<Moved>(outcome) ? Sound::menu_move : Sound::menu_choose);
  if (std::holds_alternative<Close>(outcome)) close();
  if (const auto* source = std::get_if<LevelSource>(&outcome))
    context_.open_soon([source = *source] { return OpenedLevel::of_level(source); });
  if (const auto* replay = std::get_if<OpenReplay>(&outcome))
    context_.open_soon([path = replay->path] { return OpenedLevel::of_replay(path); });
  if (const auto* changed = std::get_if<Settings>(&outcome)) context_.change_settings(*changed);
  return true;
}

bool MenuScreen::press(Act act) {
  if (act == Act::menu || act == Act::quit || act == Act::help) close();
  return act == Act::menu || act == Act::quit;
}

bool MenuScreen::take_news() {
  std::optional<MenuContents> contents = coming_contents_.take();
  if (!contents) return false;
  for (const engine::ControlChanged& early : menu_.set_contents(std::move(*contents))) handle(early);
  return true;
}

void MenuScreen::draw(engine::DrawList& list, const engine::Frame& frame) {
  const Canvas canvas = context_.canvas(list, frame);
  menu_.lay_out(canvas.size, canvas.ui_scale, canvas.margin());
  draw_menu(canvas, menu_, context_.settings(), context_.key_names(frame.labels));
  context_.notices.draw_message(canvas, menu_.layout().area.max.y);
}

}  // namespace lander
