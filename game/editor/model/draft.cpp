#include "game/editor/model/draft.hpp"

#include <fmt/format.h>

#include "engine/core/hash.hpp"
#include "engine/core/utf8.hpp"
#include "game/editor/model/free_name.hpp"
#include "game/levels/patch_level.hpp"
#include "game/levels/starter.hpp"
#include "game/levels/write_level.hpp"

namespace lander {
namespace {

using engine::Done;
using engine::Failure;
using engine::Path;
using engine::Result;

std::uint64_t digest_of(std::string_view bytes) {
  return engine::Hash().bytes(bytes).value();
}

}  // namespace

bool is_missing(const Path& path) {
  std::error_code error;
  return std::filesystem::status(path, error).type() == std::filesystem::file_type::not_found;
}

Draft::Draft(Version version, std::string_view identity, DraftFolders folders, engine::Jobs& jobs)
    : editor_(version.design),
      opened_(version),
      saved_(std::move(version)),
      on_disk_(saved_.bytes),
      folders_(std::move(folders)),
      jobs_(&jobs),
      recovery_(folders_.recovery, identity, jobs) {
  // A review is for the caller's own reading, and may be slow.
  opened_.options.review = saved_.options.review = nullptr;
}

Result<Draft> Draft::open(const Path& path, const ReadOptions& options, DraftFolders folders,
                          engine::Jobs& jobs) {
  const bool is_new = is_missing(path);
  engine::FileContent bytes = is_new ? starter_level("") : engine::read_file(path, level_size_limit);
  Result<Design> design = bytes ? read_design(*bytes, options) : bytes.failure();
  if (!design) return Failure{fmt::format("cannot edit {}: {}", path.string(), design.message())};

  Draft draft({std::move(*bytes), std::move(*design), options}, engine::real_path(path).string(),
              std::move(folders), jobs);
  draft.path_ = path;
  if (is_new) draft.on_disk_.reset();
  return draft;
}

Result<Draft> Draft::open_built_in(std::string_view name, std::string_view bytes, const ReadOptions& options,
                                   DraftFolders folders, engine::Jobs& jobs) {
  Result<Design> design = read_design(bytes, options);
  if (!design) return Failure{fmt::format("cannot edit {}: {}", name, design.message())};
  Draft draft({std::string(bytes), std::move(*design), options}, fmt::format("built-in {}", name),
              std::move(folders), jobs);
  draft.built_in_name_ = name;
  return draft;
}

std::string Draft::file_name() const {
  return path_ ? engine::printable(path_->filename().string()) : "built-in level";
}

bool Draft::unsaved() const {
  return edited() || on_disk_ != saved_.bytes;
}

Result<Draft::Version> Draft::next_version() const {
  const Design& design = editor_.design();
  if (!editor_.built().level) return Failure{first_error(editor_.built().problems)};
  const Version& base = design == opened_.design ? opened_ : saved_;
  Result<std::string> bytes = patch_level(base.bytes, design, base.options);
  if (!bytes) return bytes.failure();
  Version next{std::move(*bytes), design, base.options};
  // A seed that was edited is the file's own from now on.
  if (next.options.seed != design.seed) next.options.seed.reset();
  return next;
}

Result<> Draft::save() {
  editor_.finish();
  if (!path_) return save_copy();
  look_at_disk();
  if (outside_) return Failure{fmt::format("not saved: {} was changed outside the editor", path_->string())};
  Result<Version> next = next_version();
  if (!next) return Failure{"not saved: " + next.message()};

  if (on_disk_ != next->bytes) {
    // Patching a large level takes long enough for another program to get in between.
    const bool overtaken = on_disk_
                               ? engine::read_file(*path_, level_size_limit) != engine::FileContent(*on_disk_)
                               : !is_missing(*path_);
    if (overtaken) return save();
    // A folder that cannot be made shows as a file that cannot be written.
    if (!on_disk_) std::ignore = engine::make_folders(path_->parent_path());
    using Existing = engine::PendingFile::Existing;
    const Existing existing = engine::path_exists(*path_) ? Existing::replace : Existing::keep;
    const Result<> written = engine::save_file(*path_, next->bytes, existing);
    if (!written) return Failure{fmt::format("cannot write {}: {}", path_->string(), written.message())};
  }
  mark_saved(std::move(*next));
  return Done{};
}

Result<> Draft::save_copy() {
  editor_.finish();
  if (folders_.own_levels.empty()) return Failure{"not saved: there is no folder for your own levels"};
  Result<Version> next = next_version();
  if (!next) return Failure{"not saved: " + next.message()};
  if (const Result<> made = engine::make_folders(folders_.own_levels); !made)
    return Failure{fmt::format("cannot make {}: {}", folders_.own_levels.string(), made.message())};
  const std::string name = file_name_for(path_ ? path_->stem().string() : built_in_name_);
  const Result<Path> path = save_under_free_name(folders_.own_levels / name, next->bytes);
  if (!path) return path.failure();

  mark_saved(std::move(*next));
  path_ = *path;
  outside_.reset();
  recovery_ = RecoveryFile(folders_.recovery, engine::real_path(*path).string(), *jobs_);
  return Done{};
}

void Draft::mark_saved(Version version) {
  saved_ = std::move(version);
  on_disk_ = saved_.bytes;
  recovery_.remove();
}

void Draft::look_at_disk() {
  if (!path_) return;
  engine::FileContent content = engine::read_file(*path_, level_size_limit);
  if (outside_ && outside_->content == content) return;
  outside_.reset();
  if (!content && is_missing(*path_)) return on_disk_.reset();
  if (content && (*content == on_disk_ || *content == saved_.bytes)) {
    on_disk_ = *content;
    return;
  }
  LoadedLevel loaded = read_level(content, saved_.options);
  outside_ = OutsideChange{std::move(content), std::move(loaded)};
  const LevelPtr theirs = outside_->loaded.level;
  if (!theirs) return;
  if (theirs->design == saved_.design || theirs->design == editor_.design()) {
    adopt_outside_change();
  } else if (!edited()) {
    adopt_outside_change();
    editor_.cancel();
    editor_.replace(theirs->design);
  }
}

/// Makes their valid text the one that saves are patched from.
void Draft::adopt_outside_change() {
  opened_ = saved_ = Version{std::move(*outside_->content), outside_->loaded.level->design, saved_.options};
  on_disk_ = saved_.bytes;
  outside_.reset();
  safe_revision_.reset();
}

Result<Path> Draft::keep_mine() {
  if (!outside_) return Failure{"the file has not been changed outside the editor"};
  if (!outside_->content)
    return Failure{fmt::format("cannot keep a copy of {}: {}", path_->string(), outside_->content.message())};
  Result<Path> copy =
      save_under_free_name(Path(*path_).replace_extension(".theirs.toml"), *outside_->content);
  if (!copy) return copy;
  on_disk_ = *outside_->content;
  if (outside_->loaded.level) adopt_outside_change();
  outside_.reset();
  return copy;
}

Result<Path> Draft::take_theirs() {
  if (!outside_) return Failure{"the file has not been changed outside the editor"};
  if (!outside_->loaded.level) return Failure{"the file has errors: mend them, or keep the editor's level"};
  editor_.finish();
  const Result<Version> mine = next_version();
  Result<Path> copy = save_under_free_name(Path(*path_).replace_extension(".mine.toml"),
                                           mine ? mine->bytes : write_level(editor_.design()));
  if (!copy) return copy;
  adopt_outside_change();
  editor_.replace(saved_.design);
  recovery_.remove();
  return copy;
}

void Draft::keep_safe() {
  if (editor_.gesture() || safe_revision_ == editor_.revision()) return;
  safe_revision_ = editor_.revision();
  if (!edited()) return recovery_.remove();
  recovery_.write({editor_.design(), digest_of(saved_.bytes), saved_.design.seed});
}

std::optional<Failure> Draft::take_recovery_failure() {
  std::optional<Failure> failure = recovery_.take_failure();
  if (failure) recovery_failed_ = true;
  return failure;
}

bool Draft::take_offer_news() {
  if (!recovery_.take_news()) return false;
  if (recovery_.found()->design == saved_.design) decline();
  return recovery_.found() != nullptr;
}

std::optional<Draft::Offer> Draft::offer() const {
  if (!recovery_.found()) return std::nullopt;
  return Offer{recovery_.found()->file_digest != digest_of(saved_.bytes)};
}

void Draft::recover() {
  if (!recovery_.found()) return;
  UnsavedWork work = *recovery_.found();
  if (work.design.seed == work.first_seed) work.design.seed = saved_.design.seed;
  recovery_.claim();
  editor_.replace(std::move(work.design));
  safe_revision_.reset();
}

void Draft::decline() {
  if (!recovery_.found()) return;
  recovery_.claim();
  recovery_.remove();
  recovery_.search();
  safe_revision_.reset();
}

void Draft::discard() {
  editor_.cancel();
  editor_.replace(saved_.design);
  recovery_.remove();
}

}  // namespace lander
