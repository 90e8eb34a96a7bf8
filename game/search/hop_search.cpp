#include "game/search/hop_search.hpp"

#include <cassert>
#include <limits>

#include "game/search/plan_search.hpp"

namespace lander {
namespace {

constexpr int most_rounds = 16;
/// It gives up once this many rounds in a row have come no nearer.
constexpr int most_stale_rounds = 6;
constexpr std::size_t most_manoeuvres = 36;
/// For each tick of a flight that a plan is fitted to, as `Trial::work`.
constexpr std::int64_t work_to_fit = 4;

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

/// A plan that is to fly about as a known flight does.
struct Fit {
  const Candidate* to = nullptr;
  std::size_t manoeuvres = 0;
  double spread = 0;
};

/// Coarse ones are varied boldly, and fine ones with care.
std::vector<Fit> fits_to(std::span<const Candidate> known) {
  std::vector<Fit> fits;
  for (const Candidate& candidate : known)
    fits.insert(fits.end(), {{&candidate, 4, 0.15}, {&candidate, 8, 0.15}});
  fits.insert(fits.end(), {{known.data(), 6, 0.3}, {known.data(), 11, 0.1}});
  if (known.front().result().arrived) fits.push_back({known.data(), 20, 0.03});
  return fits;
}

engine::Steps<> add_fitted(std::vector<Guess>& guesses, std::span<const Candidate> known) {
  for (const Fit& fit : fits_to(known)) {
    const Candidate& to = *fit.to;
    guesses.push_back(
        {to.hop, fit_plan(to.hop, to.flight.commands, fit.manoeuvres), fit.spread, exploring_population});
    co_yield std::ssize(to.flight.commands) * work_to_fit;
  }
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

class HopSearch {
 public:
  HopSearch(std::span<const Candidate> known, Goal goal, Work allowed, Account& account)
      : known_(known), goal_(goal), left_(allowed), account_(account) {}

  engine::Steps<> run() {
    std::size_t refining_rounds = 0;
    for (int i = 0; i < most_rounds && refining_rounds < refining.size() && is_worth_another_round(); ++i) {
      const Round round = has_arrived_ ? refining[refining_rounds++] : exploring;
      co_await renew_searches(round, i == 0);
      const Work turn = static_cast<Work>(static_cast<double>(left_) * round.share) / std::ssize(searches_);
      for (PlanSearch& search : searches_) {
        co_await evolve(search, turn);
        if (has_enough()) co_return;
      }
      rank_searches();
    }
  }

  Candidate best() const {
    Candidate best = *std::ranges::min_element(known_, &HopResult::beats, &Candidate::result);
    const auto leader = std::ranges::min_element(searches_, is_ahead);
    if (leader == searches_.end() || !leader->best()) return best;
    Candidate found{leader->hop(), fly_plan(leader->hop(), leader->best()->plan)};
    return found.result().beats(best.result()) ? found : best;
  }

 private:
  bool has_enough() const { return goal_ == Goal::any_arrival && has_arrived_; }
  bool is_worth_another_round() const { return left_ > 0 && stale_rounds_ < most_stale_rounds; }

  engine::Steps<> renew_searches(Round round, bool is_first) {
    std::vector<Guess> guesses;
    if (is_first) co_await add_fitted(guesses, known_);
    for (std::size_t i = 0; i < std::min(searches_.size(), round.refitted + 1); ++i) {
      const PlanSearch::Best& best = searches_[i].best().value();
      if (i == 0) guesses.push_back(refined(searches_[i].hop(), best));
      if (i < round.refitted) guesses.push_back(refitted(searches_[i].hop(), best));
      co_yield static_cast<std::int64_t>(best.seconds * ticks_per_second) * work_to_fit;
    }
    if (!has_arrived_) add_fresh(guesses, known_, random_);

    while (searches_.size() > round.kept) searches_.pop_back();
    for (const Guess& guess : guesses) searches_.emplace_back(guess, engine::Random(random_.next()));
  }

  engine::Steps<> evolve(PlanSearch& search, Work turn) {
    do {
      const Work work = search.advance();
      left_ -= work;
      turn -= work;
      has_arrived_ = has_arrived_ || search.has_arrived();
      co_yield account_.spend(work);
    } while (turn > 0 && !search.has_settled() && !has_enough());
  }

  void rank_searches() {
    std::erase_if(searches_, [](const PlanSearch& search) { return !search.best(); });
    std::ranges::stable_sort(searches_, is_ahead);
    if (searches_.empty()) return;
    const double miss = searches_.front().best().value().result.miss();
    stale_rounds_ = has_arrived_ || miss < 0.98 * nearest_miss_ ? 0 : stale_rounds_ + 1;
    nearest_miss_ = miss;
  }

  std::span<const Candidate> known_;
  Goal goal_;
  Work left_;
  Account& account_;
  engine::Random random_{0};
  std::vector<PlanSearch> searches_;
  int stale_rounds_ = 0;
  double nearest_miss_ = std::numeric_limits<double>::infinity();
  bool has_arrived_ = false;  ///< A flight of its own has.
};

}  // namespace

engine::Steps<Candidate> search_hop(std::span<const Candidate> known, Goal goal, Work allowed,
                                    Account& account) {
  assert(!known.empty());
  HopSearch search(known, goal, allowed, account);
  co_await search.run();
  co_return search.best();
}

}  // namespace lander
