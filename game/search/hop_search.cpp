#include "game/search/hop_search.hpp"

#include <cassert>

namespace lander {
namespace {

constexpr int most_rounds = 16;
/// It gives up once this many rounds in a row have come no nearer.
constexpr int most_stale_rounds = 6;
constexpr std::size_t most_manoeuvres = 36;

// Small populations try more guesses for the same work, and large ones get further with each.
constexpr std::size_t exploring_population = 16;
constexpr std::size_t refitting_population = 24;
constexpr std::size_t refining_population = 32;

struct Round {
  std::size_t kept = 0;      ///< How many of the best searches go on.
  std::size_t refitted = 0;  ///< How many of their flights are fitted afresh.
  double share = 0;          ///< Of the work that is left.
};

constexpr Round exploring{2, 1, 0.36};
constexpr std::array<Round, 3> refining{{{3, 4, 0.47}, {3, 1, 0.55}, {1, 0, 1}}};

bool is_ahead(const PlanSearch& a, const PlanSearch& b) {
  return a.best() && (!b.best() || a.best()->result.beats(b.best()->result));
}

/// The same plan, in finer parts.
Guess refined(const Hop& hop, const PlanSearch::Best& best) {
  Plan plan = part_flown(best.plan, best.seconds);
  split_into(plan, std::min(plan.manoeuvres.size() * 3 / 2 + 1, most_manoeuvres));
  return {hop, plan, best.result.arrived ? 0.03 : 0.1, refining_population};
}

/// Another plan for the same flight, from which a search can leave a local best.
Guess refitted(const Hop& hop, const PlanSearch::Best& best) {
  const std::size_t flown = part_flown(best.plan, best.seconds).manoeuvres.size();
  const std::size_t count = std::clamp<std::size_t>(flown + 1, 7, most_manoeuvres);
  return {hop, fit_plan(hop, fly_plan(hop, best.plan).commands, count), 0.1, refitting_population};
}

/// Plans that fly about as the known flights do: coarse ones boldly, and fine ones with care.
void add_fitted(std::vector<Guess>& guesses, std::span<const Candidate> known) {
  const auto fit = [&](const Candidate& to, std::size_t count, double spread) {
    guesses.push_back({to.hop, fit_plan(to.hop, to.flight.commands, count), spread, exploring_population});
  };
  for (const Candidate& candidate : known) {
    fit(candidate, 4, 0.15);
    fit(candidate, 8, 0.15);
  }
  fit(known.front(), 6, 0.3);
  fit(known.front(), 11, 0.1);
  if (known.front().result().arrived) fit(known.front(), 20, 0.03);
}

/// Plans that owe nothing to the autopilot. Those that care little for distance learn to survive first.
void add_fresh(std::vector<Guess>& guesses, std::span<const Candidate> known, engine::Random& random) {
  for (std::size_t i = 0; const double distance_weight : {1.0, 1.0, 0.3, 1.0, 0.1, 3.0}) {
    const Hop& hop = known[i % known.size()].hop;
    const bool plain = i++ < 2;
    const std::uint32_t count = 4 + random.below(3);
    const double seconds = hop.seconds() * (plain ? 1 : random.between(0.8, 2.5)) / count;
    Plan plan{.touch = likely_touch(hop)};
    while (plan.manoeuvres.size() < count)
      plan.manoeuvres.push_back({seconds, plain ? 0 : random.between(-60, 60), 0.8});
    guesses.push_back({hop, plan, 0.4, exploring_population, distance_weight});
  }
}

}  // namespace

HopSearch::HopSearch(std::vector<Candidate> known, Work allowed) : known_(std::move(known)), left_(allowed) {
  assert(!known_.empty());
}

Work HopSearch::advance() {
  assert(!done_);
  if (current_ == searches_.size()) {
    begin_round();
    return 0;
  }
  const Work work = searches_[current_].advance();
  left_ -= work;
  turn_left_ -= work;
  const std::optional<PlanSearch::Best>& best = searches_[current_].best();
  has_arrived_ = has_arrived_ || (best && best->result.arrived);
  if (turn_left_ <= 0 || searches_[current_].has_settled()) {
    ++current_;
    turn_left_ = turn_;
  }
  return work;
}

void HopSearch::begin_round() {
  std::erase_if(searches_, [](const PlanSearch& search) { return !search.best(); });
  std::ranges::stable_sort(searches_, is_ahead);
  if (!searches_.empty()) {
    const double miss = searches_.front().best().value().result.miss();
    stale_rounds_ = has_arrived_ || miss < 0.98 * nearest_miss_ ? 0 : stale_rounds_ + 1;
    nearest_miss_ = miss;
  }
  done_ = left_ <= 0 || rounds_ == most_rounds || stale_rounds_ == most_stale_rounds ||
          refining_rounds_ == refining.size();
  if (done_) return;

  const Round round = has_arrived_ ? refining[refining_rounds_++] : exploring;
  std::vector<Guess> guesses;
  if (rounds_++ == 0) add_fitted(guesses, known_);
  for (std::size_t i = 0; i < searches_.size(); ++i) {
    const PlanSearch::Best& best = searches_[i].best().value();
    if (i == 0) guesses.push_back(refined(searches_[i].hop(), best));
    if (i < round.refitted) guesses.push_back(refitted(searches_[i].hop(), best));
  }
  if (!has_arrived_) add_fresh(guesses, known_, random_);

  while (searches_.size() > round.kept) searches_.pop_back();
  for (const Guess& guess : guesses) searches_.emplace_back(guess, engine::Random(random_.next()));
  current_ = 0;
  turn_ = turn_left_ = static_cast<Work>(static_cast<double>(left_) * round.share) / std::ssize(searches_);
}

Candidate HopSearch::best() const {
  Candidate best = *std::ranges::min_element(known_, &HopResult::beats, &Candidate::result);
  const auto leader = std::ranges::min_element(searches_, is_ahead);
  if (leader == searches_.end() || !leader->best()) return best;
  Candidate found{leader->hop(), fly_plan(leader->hop(), leader->best()->plan)};
  return found.result().beats(best.result()) ? found : best;
}

}  // namespace lander
