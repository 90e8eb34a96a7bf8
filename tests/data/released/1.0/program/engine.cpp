#include "check.hpp"
#include "engine/core/file_watcher.hpp"
#include "engine/core/files.hpp"
#include "engine/core/fixed_clock.hpp"
#include "engine/core/geometry.hpp"
#include "engine/core/mailbox.hpp"
#include "engine/core/random.hpp"
#include "engine/core/result.hpp"
#include "engine/core/segment_tree.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/core/utf8.hpp"
#include "engine/data/diagnostic.hpp"
#include "engine/data/key_binding.hpp"
#include "engine/data/key_file.hpp"
#include "engine/data/keys.hpp"
#include "engine/data/reading.hpp"
#include "engine/desktop/desktop.hpp"
#include "engine/desktop/image.hpp"
#include "engine/draw/camera.hpp"
#include "engine/draw/colour.hpp"
#include "engine/draw/draw_list.hpp"
#include "engine/draw/renderer.hpp"
#include "engine/draw/shapes.hpp"
#include "engine/draw/text_style.hpp"
#include "engine/host/event.hpp"
#include "engine/host/loop.hpp"
#include "engine/host/module.hpp"
#include "engine/host/panels.hpp"
#include "engine/host/problem_panel.hpp"
#include "engine/input/control.hpp"
#include "engine/input/input_map.hpp"
#include "engine/input/script.hpp"

using namespace engine;
using namespace std::chrono_literals;

void use_files() {
  const Path folder = "frozen-files";
  const Path path = folder / "a.txt";
  CHECK(make_folders(folder) && is_folder(folder) && !path_exists(path) && file_stamp(path) == 0);
  {
    const FolderLock lock(folder);
    Result<PendingFile> pending = PendingFile::open(path);
    pending->write("one");
    CHECK(pending->commit());
  }
  CHECK(!save_file(path, "two", PendingFile::Existing::keep) && *read_file(path, mebibyte) == "one");
  CHECK(!read_file(path, 2).message().empty());
  CHECK(files_in(folder, ".txt").size() == 1 && real_path(path).is_absolute());
  CHECK(data_home() && config_home() && with_tilde(*data_home()).starts_with('~'));

  SaveDetector detector(path, mebibyte, std::string("older"));
  const Instant now = std::chrono::steady_clock::now();
  CHECK(!detector.poll(now) && detector.settling());
  CHECK(detector.poll(now + SaveDetector::patience) == FileContent(std::string("one")));

  Mailbox<FileContent> saves;
  const FileWatcher watcher(
      {path, mebibyte, std::string("one")}, [&](const FileContent& saved) { saves.put(saved); },
      FileWatcher::quick);
  CHECK(save_file(path, "two") && *saves.wait_and_take() == "two" && !saves.take());
  CHECK(FileWatcher::second_look < FileWatcher::leisurely);

  const Result<> done = Done{};
  const Result<int> failed = Failure{"why"};
  CHECK(done && !failed && failed.failure() == Failure{.message = "why"});
}

void use_arithmetic() {
  FixedClock clock;
  CHECK(clock.advance(25ms, 100) == 2 && clock.blend() == 0.5 && seconds(FixedClock::longest_frame) == 0.1);

  const Vec2 v{3, 4};
  CHECK(engine::length(v) == 5 && engine::dot(v, v) == 25 && engine::cross(v, perpendicular(v)) == 25);
  CHECK(engine::mix(0.0, 4.0, 0.5) == 2 && engine::mix(v, -v, 0.5) == direction({0, 0}));
  CHECK(smooth_step(0.5) == 0.5 && wrap(-1, 10) == 9 && short_way(1, 9, 10) == -2);
  CHECK(wrap_degrees(270) == -90 && heading(90) == Vec2{1, 0} && bearing({1, 0}) == 90);
  CHECK(turned(v, heading(0)) == v && radians_per_degree < 0.02);

  const Segment segment{{0, 0}, {4, 4}};
  const auto [a, b] = segment;
  const Box box = Box::around(a, b).with(Box::at({4, 4}, {2, 2})).grown(1);
  const auto [min, max] = box;
  CHECK(segment.y_at(1) == 1 && segment.nearest_to({9, 9}) == b && box == Box{.min = min, .max = max});
  CHECK(box.size().x == 8 && box.contains(box.centre()));
  int visits = 0;
  SegmentTree({segment, segment})
      .search([&](const Box& other) { return other.overlaps(box); },
              [&](std::size_t, const Segment&) { ++visits; });
  CHECK(visits == 2);

  Random random(1, 2);
  random.next();
  CHECK(random.next() == Random(1, 2).skip(1).next());
  CHECK(random.unit() < 1 && random.between(2, 3) >= 2 && random.below(3) < 3);
}

void use_text() {
  std::string text;
  append_character(text, U'é');
  std::string_view rest =
      "é\xFF"
      "a\r\nb";
  CHECK(character_count(rest) == 6 && first_characters(rest, 1) == text);
  CHECK(take_character(rest) == U'é' && !take_character(rest) && take_line(rest) == "a" && rest == "b");
  CHECK(printable("\x1B") == "\uFFFD" && replacement_character == 0xFFFD);
  CHECK(lower_case("AB") == "ab" && trimmed(" a ") == "a" && backticked("a") == "`a`");

  const auto [line, column, size] = place_at("a\nbc", 3);
  Diagnostics all{{Severity::warning, Fault::syntax, Place{line, column, size}, "what", "how", "", 1}};
  finish_diagnostics(all, "a\nbc");
  const Diagnostic& one = all[0];
  CHECK(one.sentence() == "what: how" && one.excerpt == line_of("a\nbc", 2) && one.excerpt_column == 2);
  CHECK(!has_errors(all) && one.fault != Fault::file && one.place->line == 2 && most_diagnostics == 100);
  const DiagnosticLine first = lay_out(one, "f").front();
  CHECK(first.role == DiagnosticLine::Role::heading && first.severity == one.severity);
  CHECK(format_diagnostics(all, "f", false).starts_with(first.text));
}

enum class Mood { calm, wild };

struct Tuning {
  struct Inner {
    double speed = 1;
  } inner;
  int lives = 3;
  bool on = false;
  Mood mood = Mood::calm;
  std::optional<std::string> title;
  std::vector<std::string> moods;
  Vec2 at{0, 0};
  std::vector<Vec2> path;
};

constexpr std::array<std::string_view, 2> moods{"calm", "wild"};
constexpr std::array tuning_keys{
    bind_key<Tuning, &Tuning::lives>(
        {"", "lives", KeyType::whole, {0, 9}, {1, 5}, "lives", "Help.", "", {}, true}),
    bind_key<Tuning, &Tuning::on>({.name = "on", .type = KeyType::flag}),
    bind_key<Tuning, &Tuning::mood>({.name = "mood", .type = KeyType::keyword, .keywords = moods}),
    bind_key<Tuning, &Tuning::moods>({.name = "moods", .type = KeyType::keywords, .keywords = moods}),
    bind_key<Tuning, &Tuning::title>(
        {.name = "title", .type = KeyType::text, .range = {0, 9}, .otherwise = "none"}),
    bind_key<Tuning, &Tuning::at>({.name = "at", .type = KeyType::pair, .range = {0, 9}}),
    bind_key<Tuning, &Tuning::path>({.name = "path", .type = KeyType::points, .range = {0, 9}}),
    bind_key<Tuning, &Tuning::inner, &Tuning::Inner::speed>({.table = "inner",
                                                             .name = "speed",
                                                             .range = {.min = 0, .max = 9},
                                                             .usual = {1, 2},
                                                             .unit = "m",
                                                             .help = "Speed.",
                                                             .required = false}),
};
constexpr std::array<TableInfo, 1> tuning_tables{{{"inner", "Help.", 1}}};
constexpr KeyFile<Tuning> tuning_file{tuning_keys, tuning_tables, 1};

void use_key_files() {
  const Key<Tuning>& speed = tuning_keys.back();
  Tuning tuning{.mood = Mood::wild, .title = "a", .moods = {"calm"}, .at = {1, 2}, .path = {{3, 4}}};
  speed.set(tuning, 2.5);
  CHECK(toml_text(speed.get(tuning)) == "2.5" && speed.path() == "inner.speed" && speed.range.contains(9));
  CHECK(!describe(speed).empty() && std::holds_alternative<std::monostate>(Value{}));
  const TableInfo table{.name = "a.b", .help = "", .most = 2};
  CHECK(table.repeats() && table.heading() == "[[a.b]]" && table.last_name() == "b" && table.parent() == "a");

  Diagnostics diagnostics;
  const std::string text = tuning_file.write(tuning);
  CHECK(tuning_file.write(*tuning_file.read(text, diagnostics)) == text && diagnostics.empty());
  const Format format = Format::of(tuning_file.keys, tuning_file.tables);
  Reading reading = *read_key_file(text, format, tuning_file.version, diagnostics);
  const Reading::Entry entry = reading.entries.front();
  CHECK(entry.value == tuning_keys[entry.key].get(tuning, entry.item) && format.keys.size() == 8);
  CHECK(reading.count("inner") == reading.table_counts.size() && reading.read_well("at") &&
        reading.faulty.empty());
  Tuning copy;
  reading.move_into(copy, tuning_file.keys);
  CHECK(copy.inner.speed == 2.5);
  CHECK(!tuning_file.read(std::string("lives = 10"), diagnostics) && diagnostics[0].fault == Fault::content);
}

constexpr std::array<Binding, 2> keys{{{0, control("space"), Binding::By::place},
                                       {.action = 1, .control = control("r"), .by = Binding::By::label}}};
constexpr std::array<ScriptWord, 2> words{{{"hold", 0, true}, {.name = "tap", .action = 1, .held = false}}};

void use_input() {
  CHECK(name_of(control("a") + 1) == "b" && control_names[index_of(*find_control("up"))] == "up");
  CHECK(is_gamepad(control("pad_a")) && is_mouse(control("mouse_left")));
  ControlLabels labels;
  labels.set(control("q"), "A");
  CHECK(labels.on_this_keyboard(control("q")) != labels.usual(control("q")));

  const ControlChanged down{control("space"), 1, std::nullopt, false, true, false, false};
  CHECK(down.level == 1 && !down.label && !down.repeat && down.ctrl && !down.shift && !down.pressed);
  InputMap map;
  CHECK(map.is_press(down));
  map.change(down, action_for(down, keys));
  const ActionLevels levels = map.take_levels();
  map.release_all();
  CHECK(levels[0] == 1 && levels.size() == most_actions && map.take_levels()[0] == 0);

  const ScriptEntry entry = parse_script("hold:1-3", words)->at(0);
  CHECK(entry.action == 0 && entry.from == 1 && entry.to == 3 && !parse_script("nothing:1", words));
}

void use_drawing() {
  constexpr Colour red = rgb(0xff0000);
  const auto [r, g, b, a] = mix(red, red.faded(0), 1);
  CHECK(Colour{r, g, b, a} == Colour{.r = 255});
  const Camera camera = Camera::framing({{0, 0}, {10, 10}}, {100, 100});
  CHECK(camera.zoom == 10 && camera.to_world(camera.to_screen({1, 1})) == Vec2{1, 1});
  CHECK(Camera{camera.centre, 10, camera.size}.shifted(1).visible().min.x == -1);
  const TextStyle style{20, red, Align::centre, true, 1};
  CHECK(style.in(red).aligned(Align::right).width_of("ab") == 2 * style.advance() &&
        style.characters_in(26) == 2);

  DrawList list;
  const std::array<Vec2, 3> corners{{{0, 0}, {9, 0}, {0, 9}}};
  list.triangle(corners[0], corners[1], corners[2], red);
  list.triangle(corners[0], corners[1], corners[2], red, red, red);
  list.line(corners[0], corners[1], 2, red);
  list.dot(corners[0], 1, red);
  list.polyline(corners, 1, red);
  list.outline(corners, 1, red);
  list.text({0, 0}, "hi", style);
  const DrawList::Batch batch = list.batches()[0];
  const DrawList::Line line = list.lines()[0];
  const DrawList::Vertex vertex = list.vertices()[1];
  const DrawList::Text text = list.texts()[0];
  CHECK(batch.kind == DrawList::Kind::triangles && batch.first == 0 && batch.count == 6);
  CHECK(line.x0 == 0 && line.y0 == 0 && line.x1 == vertex.x && line.y1 == vertex.y && line.width == 2);
  CHECK(line.colour == vertex.colour && list.characters_of(text) == "hi" && text.style.bold &&
        text.at.y == 0);

  list.clear();
  const Box box{{0, 0}, {400, 400}};
  quad(list, {0, 0}, {1, 0}, {1, 1}, {0, 1}, red, red);
  rectangle(list, box, red);
  rectangle(list, box, red, red);
  convex_polygon(list, corners, red);
  rounded_rectangle(list, box, 2, red, red);
  disc(list, {0, 0}, 5, red, red);
  glow(list, {0, 0}, 5, red);
  ribbon(list, corners, 2, red);
  ring(list, {0, 0}, 5, 1, red);
  ProblemPanel panel;
  panel.show(Diagnostics{{.message = "what"}}, "f");
  CHECK(!panel.empty() && panel.has_errors() && panel.draw(list, box, 15) > 0);
}

struct Counter final : Module {
  std::span<const Binding> bindings() const override { return keys; }
  Wishes wishes() const override { return {100, false, false, false, "Counter", false, true}; }
  bool intercept(const Event& event) override {
    if (const auto* moved = std::get_if<PointerMoved>(&event)) pointer = moved->at;
    return false;
  }
  void press(Action action) override { taps += action; }
  bool take_news() override { return false; }
  void tick(const ActionLevels& levels) override { held += levels[0]; }
  void draw(DrawList& list, const Frame& frame) override {
    rectangle(list, {{0, 0}, frame.size}, rgb(0x00ff00));
    list.text({100 + frame.blend, 100}, frame.labels.usual(control("escape")), {.size = 15});
  }
  std::optional<Path> take_screenshot_request() override { return std::nullopt; }

  Vec2 pointer{0, 0};
  int taps = 0;
  double held = 0;
};

struct HiddenPanels final : Panels {
  bool visible() const override { return false; }
  double scale() const override { return 1; }
  void show(const FrameCost& cost) override {
    last = {cost.work, cost.interval, cost.draw_calls, cost.triangles, cost.lines};
  }

  FrameCost last;
};

struct SizeRenderer final : Renderer {
  void render(const DrawList&, Vec2 size) override { seen = size; }

  Vec2 seen{0, 0};
};

void use_host(bool in_window) {
  Counter game;
  int steps = 0;
  Loop loop(game, {*parse_script("hold:1-3,tap:2", words), 9, false, [&] { ++steps; }});
  for (const Event& event : std::vector<Event>{PointerMoved{{1, 2}}, Scrolled{1}, FileDropped{"a"},
                                               FocusChanged{true}, ShaderReloaded{"a", {}},
                                               ScreenshotSaved{"a", Done{}}, ControlChanged{control("r"), 1}})
    loop.handle(event);
  loop.step();
  loop.advance(30ms, [] { return true; });
  CHECK(loop.frames() == 4 && steps == 4 && loop.inputs_begun() == 2 && &loop.module() == &game);
  CHECK(game.held == 2 && game.taps == 2 && game.pointer == Vec2{1, 2} && !loop.closed());
  const Wishes wishes{.ticks_per_second = 1,
                      .quit = true,
                      .finished = true,
                      .still = true,
                      .title = "",
                      .full_screen = true,
                      .vsync = false};
  CHECK(wishes.vsync != game.wishes().vsync);

  NullRenderer null;
  loop.draw(null, {64, 32});
  CHECK(null.texts() == std::vector<std::string>{"Esc"} && null.picture().texts().size() == 1);
  SizeRenderer sizes;
  loop.draw(sizes, {64, 32}, 40);
  CHECK(sizes.seen.x == 64);
  DrawList list;
  game.draw(list, Frame{{64, 32}, 0, loop.labels()});

  HiddenPanels panels;
  const DesktopOptions options{{64, 32}, std::nullopt, &panels, [] {}, "frozen"};
  const Result<Image> image = take_picture(loop, options);
  const auto [width, height] = image->size;
  CHECK(width == 64 && height == 32 && image->pixels[1] == 255 && save_png(*image, "frozen.png"));
  if (in_window) CHECK(run_in_window(loop, options) && !read_picture(PixelSize{1, 1}).pixels.empty());

  loop.handle(CloseRequested{});
  CHECK(loop.closed() == CloseReason::window_closed);
  Loop other(game, {.script = {}, .frame_limit = 1, .stop_when_finished = true, .after_step = {}});
  other.close(CloseReason::quit);
  for (const CloseReason reason : {CloseReason::finished, CloseReason::frame_limit, CloseReason::signal})
    CHECK(other.closed() != reason);
}

/// The calls that need a display are always linked, and made only when there is an argument.
int main(int argc, char**) {
  use_files();
  use_arithmetic();
  use_text();
  use_key_files();
  use_input();
  use_drawing();
  use_host(argc > 1);
}
