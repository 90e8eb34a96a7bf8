#include "game/document/level_text.hpp"

#include <algorithm>
#include <utility>

#include "engine/data/encoding.hpp"
#include "engine/toml_edit/text_patch.hpp"
#include "game/levels/patch_level.hpp"
#include "game/levels/write_level.hpp"

namespace lander {
namespace {

constexpr std::size_t largest_quick_text = 64 * 1024UL;

/// Bytes that are not text are given as they are, so that the author can mend them.
engine::DecodedText decoded(const std::string& bytes) {
  engine::Diagnostics ignored;
  return engine::decode_text(bytes, ignored).value_or(engine::DecodedText{bytes});
}

/// The lines before and after the change keep their own ends, and the changed ones end as the first line
/// does.
std::string with_line_ends_of(std::string_view old, std::string_view typed) {
  std::string_view changed = old;
  while (!changed.empty() && !typed.empty()) {
    const std::size_t length = changed.starts_with("\r\n") ? 2 : 1;
    if (changed[length - 1] != typed.front()) break;
    changed.remove_prefix(length);
    typed.remove_prefix(1);
  }
  const std::size_t head = old.size() - changed.size();
  for (; !changed.empty() && !typed.empty() && changed.back() == typed.back(); typed.remove_suffix(1))
    changed.remove_suffix(changed.ends_with("\r\n") ? 2 : 1);

  return std::string(old.substr(0, head))
      .append(engine::with_line_ends_like(old, typed))
      .append(old.substr(head + changed.size()));
}

TextVersion read_version(std::string bytes, const ReadOptions& options, const LevelPtr& level) {
  if (level && !options.seed) return {std::move(bytes), level->design};
  engine::Result<Design> design = read_design(bytes, {.default_name = options.default_name});
  if (!design) return {.bytes = std::move(bytes), .fault = design.message()};
  return {std::move(bytes), std::move(*design)};
}

}  // namespace

std::string first_error(std::span<const Problem> problems) {
  const auto error = std::ranges::find(problems, engine::Severity::error, &Problem::severity);
  return error == problems.end() ? "the level is not valid" : error->message;
}

LevelText::LevelText(std::string bytes, ReadOptions options, const LevelPtr& level)
    : options_(std::move(options)), history_(read_version(std::move(bytes), options_, level)) {
  note_change();
}

LevelText::LevelText(const Design& design) : history_({write_level(design), design}), design_(design) {}

engine::Result<LevelPtr> LevelText::level() const {
  if (!fault().empty()) return engine::Failure{fault()};
  const BuiltLevel built = build_level(design_);
  if (!built.level) return engine::Failure{first_error(built.problems)};
  return built.level;
}

const engine::Result<std::string>& LevelText::patched() const {
  if (!patched_ && !present().needs_patch) patched_ = present().bytes;
  if (!patched_) patched_ = patch_level(present().bytes, present().design, options_.default_name);
  return *patched_;
}

std::string LevelText::bytes() const {
  return patched() ? *patched() : write_level(present().design);
}

std::string LevelText::utf8() const {
  return decoded(bytes()).text;
}

TextVersion LevelText::read(std::string bytes, const LevelPtr& level) const {
  TextVersion version = read_version(std::move(bytes), options_, level);
  if (!version.fault.empty()) version.design = present().design;
  return version;
}

void LevelText::use_seed(std::optional<std::uint32_t> seed) {
  if (std::exchange(options_.seed, seed) != seed) note_change();
}

void LevelText::edit(Design design, Step step) {
  if (!fault().empty() || design == design_) return;
  if (design.seed != options_.seed) options_.seed.reset();
  if (options_.seed) design.seed = present().design.seed;
  // Comments follow their tables best when each edit is patched into the text of the one before. A large
  // level takes too long for that, so its edits add up until its text is wanted.
  const bool afresh = !continues(step) && (patched_ || present().bytes.size() <= largest_quick_text);
  record({afresh ? patched().value_or(present().bytes) : present().bytes, std::move(design), true}, step);
}

void LevelText::type(std::string_view text) {
  const engine::DecodedText old = decoded(bytes());
  const std::string typed = with_line_ends_of(old.text, text);
  if (typed == old.text) return;
  typed_in_ = true;
  record(read(engine::encode_text(typed, old.encoding).value_or(typed)), Step::single);
}

void LevelText::reload(TextVersion version) {
  if (!typed_in_ && version.fault.empty()) history_.rebase(version.bytes);
  record(std::move(version), Step::reload);
}

void LevelText::record(TextVersion version, Step step) {
  if (version.design.seed != present().design.seed) options_.seed.reset();
  if (continues(step)) history_.undo();
  // A slider that is back where it began, or a reload that only has new comments, leaves nothing to undo.
  const bool same = version.design == present().design && version.bytes == present().bytes;
  if (!same) history_.record(std::move(version));
  note_change();
  if (!same) open_step_ = step;
}

void LevelText::undo() {
  if (!can_undo()) return;
  history_.undo();
  note_change();
}

void LevelText::redo() {
  if (!can_redo()) return;
  history_.redo();
  note_change();
}

void LevelText::note_change() {
  design_ = present().design;
  design_.seed = options_.seed.value_or(design_.seed);
  // Text that cannot be read was typed somewhere, and no other text can take its place in the history.
  typed_in_ = typed_in_ || !fault().empty();
  patched_.reset();
  end_step();
  ++revision_;
}

}  // namespace lander
