#include "engine/toml_edit/alignment.hpp"

#include <limits>
#include <numeric>
#include <unordered_map>

#include "engine/core/hash.hpp"

namespace engine {
namespace {

using DiffKeys = std::span<const DiffKey>;

struct Match {
  std::size_t before;
  std::size_t after;
};

/// Pairs the nth of each hash in one list with the nth in the other.
std::vector<Match> equal_items(DiffKeys before, DiffKeys after) {
  std::unordered_map<std::uint64_t, std::vector<std::size_t>> places;
  for (std::size_t i = before.size(); i-- > 0;) places[before[i].hash].push_back(i);
  std::vector<Match> matches;
  for (std::size_t i = 0; i < after.size(); ++i) {
    const auto found = places.find(after[i].hash);
    if (found == places.end() || found->second.empty()) continue;
    matches.push_back({found->second.back(), i});
    found->second.pop_back();
  }
  return matches;
}

/// The longest choice of the matches in which both sides ascend.
std::vector<Match> in_order(std::span<const Match> matches) {
  std::vector<std::size_t> last_of_length;
  std::vector<std::size_t> previous(matches.size());
  for (std::size_t i = 0; i < matches.size(); ++i) {
    const auto slot = std::ranges::partition_point(
        last_of_length, [&](std::size_t other) { return matches[other].before < matches[i].before; });
    if (slot != last_of_length.begin()) previous[i] = slot[-1];
    if (slot == last_of_length.end()) {
      last_of_length.push_back(i);
    } else {
      *slot = i;
    }
  }
  std::vector<Match> chain(last_of_length.size());
  std::size_t link = chain.empty() ? 0 : last_of_length.back();
  for (std::size_t i = chain.size(); i-- > 0; link = previous[link]) chain[i] = matches[link];
  return chain;
}

/// For each of `few`, its partner among `many`, in order and with the least distance in all.
std::vector<std::size_t> nearest_partners(DiffKeys few, DiffKeys many) {
  std::vector<std::size_t> partners(few.size());
  std::iota(partners.begin(), partners.end(), 0);
  // The work is their product. Beyond this the stretch was redrawn, and any pairing is as good.
  constexpr std::size_t most_work_each = 64;
  const std::size_t choices = many.size() - few.size() + 1;
  if (choices == 1 || std::min(few.size(), choices) > most_work_each) return partners;

  // The least cost of pairing few[0..i] while passing over at most `skips` of many.
  std::vector<double> costs(few.size() * choices);
  const auto cost = [&](std::size_t i, std::size_t skips) -> double& { return costs[i * choices + skips]; };
  for (std::size_t i = 0; i < few.size(); ++i) {
    double best = std::numeric_limits<double>::infinity();
    for (std::size_t skips = 0; skips < choices; ++skips) {
      best = std::min(best, (i > 0 ? cost(i - 1, skips) : 0) + length(few[i].place - many[i + skips].place));
      cost(i, skips) = best;
    }
  }
  std::size_t skips = choices - 1;
  for (std::size_t i = few.size(); i-- > 0;) {
    while (skips > 0 && cost(i, skips - 1) == cost(i, skips)) --skips;
    partners[i] += skips;
  }
  return partners;
}

void pair_changed(DiffKeys before, DiffKeys after, Match from, Match to, Origins& origins) {
  const DiffKeys old = before.subspan(from.before, to.before - from.before);
  const DiffKeys fresh = after.subspan(from.after, to.after - from.after);
  const bool grows = old.size() < fresh.size();
  const std::vector<std::size_t> partners =
      grows ? nearest_partners(old, fresh) : nearest_partners(fresh, old);
  for (std::size_t i = 0; i < partners.size(); ++i)
    origins[from.after + (grows ? partners[i] : i)] = from.before + (grows ? i : partners[i]);
}

std::vector<DiffKey> diff_keys_of(std::span<const Vec2> points) {
  std::vector<DiffKey> all;
  for (const Vec2 point : points) all.push_back({Hash().point(point).value(), point});
  return all;
}

}  // namespace

Origins align(std::span<const DiffKey> before, std::span<const DiffKey> after) {
  Origins origins(after.size());
  std::size_t head = 0;
  for (; head < std::min(before.size(), after.size()) && before[head].hash == after[head].hash; ++head)
    origins[head] = head;
  while (std::min(before.size(), after.size()) > head && before.back().hash == after.back().hash) {
    origins[after.size() - 1] = before.size() - 1;
    before = before.first(before.size() - 1);
    after = after.first(after.size() - 1);
  }
  Match from{head, head};
  for (const Match found : in_order(equal_items(before.subspan(head), after.subspan(head)))) {
    const Match match{head + found.before, head + found.after};
    pair_changed(before, after, from, match, origins);
    origins[match.after] = match.before;
    from = {match.before + 1, match.after + 1};
  }
  pair_changed(before, after, from, {before.size(), after.size()}, origins);
  return origins;
}

Origins align(std::span<const Vec2> before, std::span<const Vec2> after) {
  return align(diff_keys_of(before), diff_keys_of(after));
}

}  // namespace engine
