#include "engine/core/worker.hpp"

#include <gmock/gmock.h>

namespace engine::test {
namespace {

TEST(Worker, DoesEveryJobInOrderOnAnotherThreadBeforeItEnds) {
  std::vector<int> done;
  std::thread::id where = std::this_thread::get_id();
  {
    Worker worker;
    for (int i = 0; i < 3; ++i) worker.post([&done, i] { done.push_back(i); });
    worker.post([&] { where = std::this_thread::get_id(); });
  }
  EXPECT_THAT(done, testing::ElementsAre(0, 1, 2));
  EXPECT_NE(where, std::this_thread::get_id());
}

TEST(Worker, FinishWaitsForJobsThatJobsPost) {
  bool done = false;
  Worker worker;
  worker.finish();
  worker.post([&] { worker.post([&] { done = true; }); });
  worker.finish();
  EXPECT_TRUE(done);
}

TEST(Answer, ComesOnceAndSkipsAQuestionThatWasOvertaken) {
  Mailbox<bool> gate;
  std::vector<int> asked;
  Worker worker;
  Answer<int> answer;
  worker.post([&] { gate.wait_and_take(); });
  for (const int question : {1, 2})
    answer.ask(worker, [&asked, question] { return asked.emplace_back(question); });
  EXPECT_TRUE(answer.awaited());
  EXPECT_FALSE(answer.take());
  gate.put(true);
  worker.finish();
  EXPECT_EQ(answer.take(), 2);
  EXPECT_FALSE(answer.take() || answer.awaited());
  EXPECT_THAT(asked, testing::ElementsAre(2));
}

TEST(Answer, NeverComesOnceCancelledEvenInMidWork) {
  Mailbox<bool> begun;
  Mailbox<int> gate;
  Worker worker;
  Answer<int> answer;
  answer.ask(worker, [&] {
    begun.put(true);
    return gate.wait_and_take();
  });
  begun.wait_and_take();
  answer.cancel();
  gate.put(1);
  worker.finish();
  EXPECT_FALSE(answer.take());
}

TEST(Mailbox, KeepsOnlyTheLatest) {
  Mailbox<int> box;
  box.put(1);
  box.put(2);
  EXPECT_EQ(box.take(), 2);
  EXPECT_FALSE(box.take());
}

}  // namespace
}  // namespace engine::test
