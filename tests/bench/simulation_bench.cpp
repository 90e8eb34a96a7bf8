#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

#include "game/batch/swarm.hpp"
#include "tests/bench/scenes.hpp"

namespace lander::bench {
namespace {

void count_steps(benchmark::State& timer, std::uint64_t steps) {
  timer.counters["steps_per_second"] =
      benchmark::Counter(static_cast<double>(steps), benchmark::Counter::kIsRate);
}

/// 10,000 random pilots, from the start until the last is down.
void swarm_steps(benchmark::State& timer, LevelPtr (*make_level)(), int threads) {
  const LevelPtr level = make_level();
  std::uint64_t steps = 0;
  while (timer.KeepRunning()) {
    Swarm swarm(level->rules, 10'000, Swarm::Pilots::random, threads);
    while (swarm.count().flying > 0) swarm.tick(level->rules);
    steps += swarm.count().steps;
  }
  count_steps(timer, steps);
}

/// The same hull, ground, forces and pilot in a general physics engine, until the first touch.
class Box2dLander {
 public:
  /// With `legs` it has two more bodies on motor joints and many solver iterations, which keep those stiff.
  Box2dLander(const Rules& rules, bool legs)
      : rules_(rules), legs_(legs), world_(metres({0, -rules.world.gravity})) {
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
    b2FixtureDef part;
    part.shape = &hull;
    part.density = 5;
    part.filter.groupIndex = -1;
    body_->CreateFixture(&part);
    for (std::size_t side = 0; legs && side < 2; ++side) add_leg(moving, part, corners[side]);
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
      world_.Step(static_cast<float>(tick_seconds), legs_ ? 180 : 8, legs_ ? 60 : 3);
    }
    return state.tick;
  }

 private:
  /// Box2D is tuned for bodies about a metre across.
  static b2Vec2 metres(Vec2 units) {
    return {static_cast<float>(units.x / 30), static_cast<float>(units.y / 30)};
  }

  void add_leg(b2BodyDef body, b2FixtureDef part, b2Vec2 foot) {
    b2PolygonShape strut;
    strut.SetAsBox(0.05F, 0.15F);
    part.shape = &strut;
    part.density = 1;
    body.position += 0.7F * foot;
    b2Body* const leg = world_.CreateBody(&body);
    leg->CreateFixture(&part);
    b2RevoluteJointDef hip;
    hip.Initialize(body_, leg, body.position);
    hip.enableMotor = hip.enableLimit = true;
    hip.maxMotorTorque = 40;
    hip.upperAngle = 0.1F;
    world_.CreateJoint(&hip);
  }

  bool touching() const {
    for (const b2ContactEdge* edge = body_->GetContactList(); edge; edge = edge->next) {
      if (edge->contact->IsTouching()) return true;
    }
    return false;
  }

  const Rules& rules_;
  bool legs_;
  b2World world_;
  b2Body* body_;
};

void box2d_steps(benchmark::State& timer, bool legs) {
  const LevelPtr level = classic();
  std::uint64_t steps = 0;
  for (std::uint64_t pilot = 0; timer.KeepRunning(); ++pilot)
    steps += Box2dLander(level->rules, legs).fly({0, pilot});
  count_steps(timer, steps);
}

BENCHMARK_CAPTURE(swarm_steps, classic_one_core, classic, 1)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(box2d_steps, one_body, false)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(box2d_steps, jointed_legs, true)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(swarm_steps, largest_one_core, largest, 1)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(swarm_steps, classic_all_cores, classic, Swarm::cores())
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lander::bench
