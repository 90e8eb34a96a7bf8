#include "game/editor/model/recovery.hpp"

#include <fmt/core.h>

#include "engine/core/hash.hpp"
#include "engine/core/number_text.hpp"
#include "engine/core/utf8.hpp"
#include "game/editor/model/free_name.hpp"
#include "game/levels/patch_level.hpp"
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

engine::Result<> write_work(const engine::Path& path, const UnsavedWork& work) {
  if (engine::Result<> made = engine::make_folders(path.parent_path()); !made) return made;
  return engine::save_file(path, fmt::format("{}{:016x} {}\n{}", recovery_mark, work.file_digest,
                                             work.first_seed, write_level(work.design)));
}

void keep_earlier_copy(const engine::Path& path) {
  const engine::FileContent bytes = engine::read_file(path, recovery_size_limit);
  // A failure here is the folder's, and the write that follows reports it.
  if (bytes)
    std::ignore = save_under_free_name(engine::Path(path).replace_extension(".earlier.toml"), *bytes);
}

}  // namespace

RecoveryFile::RecoveryFile(const engine::Path& folder, std::string_view identity, engine::Jobs& jobs)
    : jobs_(&jobs) {
  if (folder.empty()) return;
  path_ = folder / fmt::format("{:016x}.toml", engine::Hash().bytes(identity).value());
  search_ = {jobs, engine::Queue::urgent, [path = path_] { return read_work(path); }};
}

bool RecoveryFile::take_news() {
  std::optional<std::optional<UnsavedWork>> work = search_.take();
  if (work) found_ = std::move(*work);
  return work && found_;
}

void RecoveryFile::claim() {
  ours_ = ours_ || found_.has_value();
  found_.reset();
}

void RecoveryFile::write(UnsavedWork work) {
  if (path_.empty()) return;
  if (!ours_) jobs_->post(engine::Queue::urgent, [path = path_] { keep_earlier_copy(path); });
  ours_ = true;
  post(std::move(work));
}

void RecoveryFile::remove() {
  if (ours_) post(std::nullopt);
  ours_ = false;
  // A later write must not overtake the removal, or it would find the old file and set it aside.
  wanted_ = std::make_shared<engine::Mailbox<Wanted>>();
}

void RecoveryFile::post(Wanted wanted) {
  wanted_->put(std::move(wanted));
  jobs_->post(engine::Queue::urgent, [path = path_, latest = wanted_, failures = failures_] {
    const std::optional<Wanted> job = latest->take();
    if (!job) return;
    if (!*job) {
      std::error_code ignored;
      std::filesystem::remove(path, ignored);
    } else if (const engine::Result<> written = write_work(path, **job); !written) {
      failures->put({fmt::format("cannot keep unsaved work in {}: {}", path.string(), written.message())});
    }
  });
}

}  // namespace lander
