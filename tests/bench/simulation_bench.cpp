#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

#include "game/batch/kernel.hpp"
#include "game/batch/swarm.hpp"
#include "game/sim/step.hpp"
#include "tests/bench/scenes.hpp"

namespace lander::bench {
namespace {

void count_steps(benchmark::State& timer, std::uint64_t steps) {
  timer.counters["steps_per_second"] =
      benchmark::Counter(static_cast<double>(steps), benchmark::Counter::kIsRate);
}

/// Random pilots, from the start until the last is down.
constexpr std::size_t swarm_size = 10'000;

/// An empty `instruction_set` is the processor's best.
void swarm_steps(benchmark::State& timer, LevelPtr (*make_level)(), std::string_view instruction_set,
                 int threads) {
  const auto sets = instruction_sets();
  if (instruction_set.empty()) instruction_set = sets.front();
  if (std::ranges::find(sets, instruction_set) == sets.end())
    return timer.SkipWithError("This processor lacks the instruction set");
  use_instruction_set(instruction_set);
  timer.SetLabel(std::string(instruction_set));

  const LevelPtr level = make_level();
  std::uint64_t steps = 0;
  while (timer.KeepRunning()) {
    Swarm swarm(level->rules, swarm_size, Swarm::Pilots::random, threads);
    while (swarm.count().flying > 0) swarm.tick(level->rules);
    steps += swarm.count().steps;
  }
  count_steps(timer, steps);
  use_instruction_set(sets.front());
}

/// The same swarm, tick by tick through `step`.
void scalar_swarm_steps(benchmark::State& timer, LevelPtr (*make_level)()) {
  const LevelPtr level = make_level();
  const Rules& rules = level->rules;
  std::uint64_t steps = 0;
  while (timer.KeepRunning()) {
    std::vector<std::pair<State, RandomPilot>> flying;
    for (std::size_t i = 0; i < swarm_size; ++i)
      flying.emplace_back(start_state(rules), RandomPilot(rules.seed, i + 1));
    for (std::uint32_t tick = 0; !flying.empty(); ++tick) {
      for (auto& [state, pilot] : flying) {
        if (state.ended()) continue;
        step(rules, state, pilot.command(rules, state));
        ++steps;
      }
      if (tick % 16 == 0) std::erase_if(flying, [](const auto& lander) { return lander.first.ended(); });
    }
  }
  count_steps(timer, steps);
}

/// The same hull, ground, forces and pilot in a general physics engine, until the first touch.
class Box2dLander {
 public:
  explicit Box2dLander(const Rules& rules) : rules_(rules), world_(metres({0, -rules.world.gravity})) {
    const b2BodyDef fixed;
    b2Body* const ground = world_.CreateBody(&fixed);
    const auto profile = rules.ground.profile();
    for (std::size_t i = 1; i < profile.size(); ++i) {
      b2EdgeShape edge;
      edge.SetTwoSided(metres(profile[i - 1]), metres(profile[i]));
      ground->CreateFixture(&edge, 0);
    }
    b2BodyDef moving;
    moving.type = b2_dynamicBody;
    moving.position = metres(rules.start.position);
    body_ = world_.CreateBody(&moving);
    std::array<b2Vec2, 3> corners{};
    std::ranges::transform(hull_at(rules.craft.size, 0), corners.begin(), metres);
    b2PolygonShape hull;
    hull.Set(corners.data(), corners.size());
    body_->CreateFixture(&hull, 5);
  }

  std::uint32_t fly(RandomPilot pilot) {
    State state;
    for (; !touching() && state.tick < 7200; ++state.tick) {
      const Command command = pilot.command(rules_, state);
      body_->SetAngularVelocity(
          static_cast<float>(-command.turn_share() * rules_.craft.turn_rate * engine::radians_per_degree));
      body_->ApplyForceToCenter(body_->GetWorldVector(metres(
                                    {0, rules_.craft.thrust * command.throttle_share() * body_->GetMass()})),
                                true);
      world_.Step(static_cast<float>(tick_seconds), 8, 3);
    }
    return state.tick;
  }

 private:
  /// Box2D is tuned for bodies about a metre across.
  static b2Vec2 metres(Vec2 units) {
    return {static_cast<float>(units.x / 30), static_cast<float>(units.y / 30)};
  }

  bool touching() const {
    for (const b2ContactEdge* edge = body_->GetContactList(); edge; edge = edge->next) {
      if (edge->contact->IsTouching()) return true;
    }
    return false;
  }

  const Rules& rules_;
  b2World world_;
  b2Body* body_;
};

void box2d_steps(benchmark::State& timer) {
  const LevelPtr level = classic();
  std::uint64_t steps = 0;
  for (std::uint64_t pilot = 0; timer.KeepRunning(); ++pilot)
    steps += Box2dLander(level->rules).fly({0, pilot});
  count_steps(timer, steps);
}

BENCHMARK_CAPTURE(swarm_steps, classic_avx2, classic, "AVX2", 1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(swarm_steps, classic_best, classic, "", 1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(scalar_swarm_steps, classic, classic)->Unit(benchmark::kMillisecond);
BENCHMARK(box2d_steps)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(swarm_steps, largest_avx2, largest, "AVX2", 1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(scalar_swarm_steps, largest, largest)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(scalar_swarm_steps, machinery_20, [] {
  return machinery(20);
})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(scalar_swarm_steps, machinery_200, [] {
  return machinery(200);
})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(swarm_steps, classic_all_cores, classic, "", Swarm::cores())
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lander::bench
