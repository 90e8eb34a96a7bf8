#include "game/editor/model/recovery.hpp"

#include <fmt/format.h>

#include <cassert>

#include "engine/core/hash.hpp"
#include "engine/core/number_text.hpp"
#include "engine/core/utf8.hpp"
#include "game/levels/read_level.hpp"
#include "game/levels/write_level.hpp"

namespace lander {
namespace {

constexpr std::string_view recovery_mark = "# lander-recovery 1 ";

/// Fresh text can be longer than the author's own.
constexpr std::size_t recovery_size_limit = 4 * level_size_limit;

std::optional<UnsavedWork> read_work(const engine::Path& path) {
  const engine::FileContent bytes = engine::read_file(path, recovery_size_limit);
  if (!bytes || !bytes->starts_with(recovery_mark)) return std::nullopt;
  std::string_view rest = std::string_view(*bytes).substr(recovery_mark.size());
  const std::string_view fields = engine::take_line(rest);
  const std::size_t space = fields.find(' ');
  const auto digest = engine::parse_whole<std::uint64_t>(fields.substr(0, space), 16);
  const auto seed = engine::parse_whole<std::uint32_t>(fields.substr(space + 1));
  engine::Result<Design> design = read_design(*bytes);
  if (!digest || !seed || !design) return std::nullopt;
  return UnsavedWork{std::move(*design), *digest, *seed};
}

using Held = RecoveryFile::Held;

engine::Path lock_of(const engine::Path& path) {
  return path.parent_path() / fmt::format(".{}.lock", path.stem().string());
}

std::optional<RecoveryFile::Found> find_abandoned_work(const engine::Path& first_name) {
  for (const engine::Path& path : engine::files_in(first_name.parent_path(), ".toml")) {
    if (!path.filename().string().starts_with(first_name.stem().string())) continue;
    const std::optional<engine::FileLock> lock = engine::FileLock::try_take(lock_of(path));
    if (std::optional<UnsavedWork> work = lock ? read_work(path) : std::nullopt)
      return {{{path, *lock}, std::move(*work)}};
  }
  return std::nullopt;
}

engine::Result<Held> hold_free_name(const engine::Path& first_name) {
  constexpr int most_files = 1000;
  if (const engine::Result<> made = engine::make_folders(first_name.parent_path()); !made)
    return made.failure();
  engine::Path path = first_name;
  for (int next = 2; next < most_files; ++next) {
    const std::optional<engine::FileLock> lock = engine::FileLock::try_take(lock_of(path));
    if (lock && !engine::path_exists(path)) return Held{path, *lock};
    path.replace_filename(fmt::format("{}-{}.toml", first_name.stem().string(), next));
  }
  return engine::Failure{"no file can be made there"};
}

engine::Result<> write_work(std::optional<Held>& own, const engine::Path& first_name,
                            const UnsavedWork& work) {
  if (!own) {
    const engine::Result<Held> held = hold_free_name(first_name);
    if (!held) return held.failure();
    own = *held;
  }
  return engine::save_file(own->path, fmt::format("{}{:016x} {}\n{}", recovery_mark, work.file_digest,
                                                  work.first_seed, write_level(work.design)));
}

void remove_work(std::optional<Held>& own) {
  if (!own) return;
  std::error_code ignored;
  for (const engine::Path& path : {own->path, lock_of(own->path)}) std::filesystem::remove(path, ignored);
  own.reset();
}

}  // namespace

RecoveryFile::RecoveryFile(const engine::Path& folder, std::string_view identity, engine::Jobs& jobs)
    : jobs_(&jobs) {
  if (folder.empty()) return;
  first_name_ = folder / fmt::format("{:016x}.toml", engine::Hash().bytes(identity).value());
  search();
}

void RecoveryFile::search() {
  search_ = {*jobs_, engine::Queue::urgent, [name = first_name_] { return find_abandoned_work(name); }};
}

bool RecoveryFile::take_news() {
  std::optional<std::optional<Found>> result = search_.take();
  if (result) found_ = std::move(*result);
  return result && found_;
}

void RecoveryFile::claim() {
  assert(found_);
  remove();
  jobs_->post(engine::Queue::urgent, [own = own_, file = found_->file] { *own = file; });
  found_.reset();
}

void RecoveryFile::write(UnsavedWork work) {
  if (first_name_.empty()) return;
  latest_->put(std::move(work));
  jobs_->post(engine::Queue::urgent, [own = own_, name = first_name_, latest = latest_,
                                      failures = failures_] {
    const std::optional<UnsavedWork> newest = latest->take();
    if (const engine::Result<> written = newest ? write_work(*own, name, *newest) : engine::Done{}; !written)
      failures->put({fmt::format("cannot keep unsaved work in {}: {}", name.parent_path().string(),
                                 written.message())});
  });
}

void RecoveryFile::remove() {
  // A later write has a box of its own, so that it is not done before the removal.
  latest_->take();
  latest_ = std::make_shared<engine::Mailbox<UnsavedWork>>();
  jobs_->post(engine::Queue::urgent, [own = own_] { remove_work(*own); });
}

}  // namespace lander
