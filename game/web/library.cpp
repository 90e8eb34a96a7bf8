#include <emscripten/bind.h>

#include "game/document/free_name.hpp"
#include "game/levels/starter.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/web/imports.hpp"
#include "game/web/values.hpp"
#include "game/web/web_game.hpp"

namespace lander {
namespace {

using emscripten::val;
using engine::Failure;
using engine::Path;
using engine::Result;

/// Without the marks that some system forbids in a file's name.
std::string file_called(std::string name) {
  const auto forbidden = [](char c) {
    return static_cast<unsigned char>(c) < ' ' ||
           std::string_view("/\\:*?\"<>|").find(c) != std::string::npos;
  };
  std::ranges::replace_if(name, forbidden, '_');
  return (name.starts_with('.') ? "_" : "") + name + ".toml";
}

/// The text with its `name` changed, and its `seed` if one is given. One that cannot be read stays as it is.
std::string with_name(const std::string& bytes, const std::string& name,
                      std::optional<std::uint32_t> seed = {}) {
  LevelText text(bytes, {});
  Design design = text.design();
  design.name = name;
  design.seed = seed.value_or(design.seed);
  text.edit(std::move(design));
  return text.patched().value_or(bytes);
}

/// The starter level, without its first paragraph, which is about the desktop's command.
std::string starter_for_page() {
  const std::string text = starter_level("");
  return text.substr(text.find("\n#\n") + 3);
}

/// The player's own levels. Each change gives why it failed, and a failure changes nothing.
class Library {
 public:
  explicit Library(WebGame& page)
      : page_(page), context_(page.game.context()), folder_(*context_.options.data) {}

  val levels() const {
    return array_of(in_order_of_names(engine::files_in(folder_.levels(), ".toml")), [&](const Path& path) {
      return object_of(
          {{"file", path.filename().string()}, {"name", name_of(path)}, {"open", is_open(path)}});
    });
  }

  val removed() const { return array_of(removed_, &Removed::name); }

  std::string open(const std::string& file) { return page_.open(OpenedLevel::of_file(path_of(file))); }

  std::string create(const std::string& name) {
    const Result<Path> path = add(name, starter_for_page());
    if (!path) return page_.words_for(path);
    open(path->filename());
    return page_.words_for(open_editor(context_));
  }

  /// The unsaved changes go to the new level, and leave the old one.
  std::string save_as(const std::string& name) {
    end_gesture();
    const LevelText& text = context_.session.document().text();
    const Result<Path> path = add(name, with_name(text.bytes(), name, text.design().seed));
    if (!path) return page_.words_for(path);
    context_.session.document().discard();
    return open(path->filename());
  }

  std::string duplicate(const std::string& file) {
    end_gesture();
    const engine::FileContent bytes = text_of(path_of(file));
    if (!bytes) return bytes.message();
    const std::string first = fmt::format("{} copy", engine::first_characters(name_of(path_of(file)), 50));
    std::string name = first;
    for (int number = 2; engine::path_exists(path_of(file_called(name))); ++number)
      name = fmt::format("{} {}", first, number);
    return finish(add(name, *bytes));
  }

  /// The new file is stored before the old one goes.
  std::string rename(const std::string& file, const std::string& name) {
    end_gesture();
    const Path path = path_of(file);
    const engine::FileContent bytes = engine::read_file(path, level_size_limit);
    if (!bytes) return bytes.message();
    const bool stays = file_called(name) == file;
    if (stays && unsaved_text_of(path)) return "it has unsaved changes. Save them first";
    if (stays) return finish(engine::save_file(path, with_name(*bytes, name)));
    const Result<Path> renamed = add(name, *bytes);
    if (renamed) leave_work(*renamed, take_away(path, LevelSource::at(*renamed)));
    return finish(renamed);
  }

  std::string remove(const std::string& file) {
    end_gesture();
    const Path path = path_of(file);
    const engine::FileContent bytes = engine::read_file(path, level_size_limit);
    if (!bytes) return bytes.message();
    removed_.push_back(
        {name_of(path), path, *bytes, take_away(path, context_.options.catalogue.find("classic"))});
    return finish(Result<>(engine::Done{}));
  }

  std::string restore(std::size_t index) {
    const Removed& level = removed_.at(index);
    const Result<Path> path = save_under_free_name(level.path, level.bytes);
    if (!path) return finish(path);
    leave_work(*path, level.work);
    removed_.erase(removed_.begin() + static_cast<std::ptrdiff_t>(index));
    return finish(path);
  }

  val merge(const std::string& root) {
    context_.jobs.finish(engine::Queue::saving);
    Merged merged = merge_folders(DataFolder(root), folder_);
    if (const Path file = Path(root) / "settings.toml"; engine::path_exists(file) && !take_settings(file))
      merged.failures.emplace_back("settings.toml has errors");
    std::error_code ignored;
    std::filesystem::remove_all(root, ignored);
    if (context_.session.has_flight()) context_.logbook.turn_to(context_.session.flight().level());
    list_again_in_menu();

    const val failures = array_of(merged.failures, [&](const std::string& failure) {
      return without_folders(without_folders(failure, root), folder_.root());
    });
    return object_of({{"levels", merged.levels},
                      {"records", merged.records},
                      {"replays", merged.replays},
                      {"failures", failures}});
  }

 private:
  /// What Undo brings back. It is kept in memory, so that removing makes room in the storage.
  struct Removed {
    std::string name;
    Path path;
    std::string bytes;
    std::vector<std::string> work;
  };

  Path path_of(const std::string& file) const { return folder_.levels() / file; }
  bool is_open(const Path& path) const { return context_.session.document().path() == path; }

  /// A half-drawn outline becomes an edit now, and not when its level is already on its way out.
  void end_gesture() {
    if (EditorScreen* const editor = context_.editor.get()) editor->ui().set_aside();
  }

  std::optional<std::string> unsaved_text_of(const Path& path) const {
    const LevelDocument* const document = context_.session.documents().find(path);
    return document && document->edited() ? std::optional(document->text().bytes()) : std::nullopt;
  }

  /// With any changes that are unsaved in this tab.
  engine::FileContent text_of(const Path& path) const {
    const LevelDocument* const document = context_.session.documents().find(path);
    const engine::FileContent stored = engine::read_file(path, level_size_limit);
    if (!stored || !document || !document->edited()) return stored;
    if (*stored != document->saved().bytes)
      return Failure{"it has unsaved changes here and others from another tab. Open it and save it first"};
    return document->text().bytes();
  }

  static std::string name_of(const Path& path) {
    const std::string stem = path.stem().string();
    const Result<Design> design =
        read_design(engine::read_file(path, level_size_limit).value_or(""), {.default_name = stem});
    return engine::printable(design && !design->name.empty() ? design->name : stem);
  }

  Result<Path> add(const std::string& name, const std::string& bytes) const {
    const Path path = path_of(file_called(name));
    if (engine::path_exists(path)) return Failure{"you already have a level with that name"};
    return save_under_free_name(path, with_name(bytes, name));
  }

  /// Deletes a level, and opens another `instead` if it is in play. Gives the work that this visit and
  /// earlier ones left unsaved in it.
  std::vector<std::string> take_away(const Path& path, const LevelSource& instead) {
    const std::optional<std::string> unsaved = unsaved_text_of(path);
    if (is_open(path)) {
      context_.session.document().discard();
      page_.open(OpenedLevel::of_level(instead));
    }
    context_.jobs.finish(engine::Queue::urgent);
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
    // The jobs that this posts are what deletes the work.
    context_.session.documents().forget(path);
    std::vector<std::string> work = abandoned_work(folder_.recovery(), DocumentPlace{path}.identity());
    context_.jobs.finish(engine::Queue::urgent);
    if (unsaved) work.push_back(*unsaved);
    return work;
  }

  void leave_work(const Path& path, const std::vector<std::string>& work) {
    for (const std::string& bytes : work) {
      if (const Result<> left = abandon_work(folder_.recovery(), DocumentPlace{path}.identity(), bytes);
          !left)
        context_.complain("cannot keep the level's unsaved work: " + left.message());
    }
  }

  bool take_settings(const Path& file) {
    engine::Diagnostics diagnostics;
    std::optional<Settings> settings = read_settings(engine::read_file(file, engine::mebibyte), diagnostics);
    if (!settings || engine::has_errors(diagnostics)) return false;
    settings->full_screen = context_.settings().full_screen;
    context_.change_settings(*settings);
    return true;
  }

  template <class Value>
  std::string finish(const Result<Value>& result) {
    list_again_in_menu();
    return page_.words_for(result);
  }

  /// The menu lists the levels as it opens.
  void list_again_in_menu() {
    if (context_.screens.top().kind() != Screen::Kind::menu) return;
    page_.game.press(action_of(Act::menu));
    page_.game.press(action_of(Act::menu));
  }

  WebGame& page_;
  GameContext& context_;
  DataFolder folder_;
  std::vector<Removed> removed_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(library) {
  emscripten::class_<Library>("Library")
      .constructor<WebGame&>()
      .function("levels", &Library::levels)
      .function("removed", &Library::removed)
      .function("open", &Library::open)
      .function("create", &Library::create)
      .function("saveAs", &Library::save_as)
      .function("rename", &Library::rename)
      .function("duplicate", &Library::duplicate)
      .function("remove", &Library::remove)
      .function("restore", &Library::restore)
      .function("merge", &Library::merge);
}

}  // namespace lander
