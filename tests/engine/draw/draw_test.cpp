#include "engine/core/convex.hpp"
#include "engine/draw/camera.hpp"
#include "engine/draw/concave_shape.hpp"
#include "engine/draw/mesh.hpp"
#include "engine/draw/passes.hpp"
#include "engine/draw/paste.hpp"
#include "engine/draw/renderer.hpp"
#include "engine/draw/text_layout.hpp"
#include "tests/support/fixtures.hpp"

namespace engine {
namespace {

using testing::ElementsAre;

std::vector<std::string> texts_of(const DrawList& list) {
  NullRenderer renderer;
  renderer.render(list, {100, 100});
  return renderer.texts();
}

TEST(DrawList, KeepsTheOrderAndJoinsRunsOfOneKind) {
  DrawList list;
  list.triangle({0, 0}, {1, 0}, {0, 1}, {});
  list.outline(std::array<Vec2, 3>{}, 1, {});
  list.dot({0, 0}, 1, {});
  list.triangle({0, 0}, {1, 0}, {0, 1}, {});
  std::vector<std::array<std::size_t, 2>> runs;
  for (const DrawList::Batch& batch : list.batches()) runs.push_back({batch.first, batch.count});
  EXPECT_THAT(runs, ElementsAre(ElementsAre(0, 3), ElementsAre(0, 4), ElementsAre(3, 3)));
}

TEST(Mesh, JoinsEachRowToTheLastAndLeavesOutWhatCannotShow) {
  DrawList list;
  // A fan of two slices, whose two outer rings are clear.
  Mesh mesh(list, 3);
  for (const Vec2 way : {Vec2{1, 0}, {0, 1}, {-1, 0}}) {
    for (const double out : {0, 1, 2}) mesh.add(way * out, rgb(0xffffff).faded(1 - out));
  }
  std::vector<Vec2> corners;
  for (const DrawList::Vertex& vertex : list.vertices()) corners.emplace_back(vertex.x, vertex.y);
  EXPECT_EQ(corners, (std::vector<Vec2>{{0, 0}, {1, 0}, {0, 1}, {0, 0}, {0, 1}, {-1, 0}}));
}

TEST(PartWithin, CutsAPolygonOrASegmentToAFrame) {
  const Trapezoid frame{{{0, 0}, {4, 0}}, {{0, 4}, {4, 4}}};
  const ConvexPart octagon = part_within(std::array<Vec2, 4>{{{2, -1}, {5, 2}, {2, 5}, {-1, 2}}}, frame);
  EXPECT_EQ(octagon.count, 8);
  EXPECT_NEAR(polygon_area(octagon.corners()), 14, 1e-9);
  const ConvexPart line = part_within(std::array<Vec2, 2>{{{-4, 1}, {4, 1}}}, frame);
  EXPECT_THAT(std::vector(line.corners().begin(), line.corners().end()), ElementsAre(Vec2{0, 1}, Vec2{4, 1}));
  EXPECT_EQ(part_within(std::array<Vec2, 3>{{{5, 0}, {6, 0}, {5, 1}}}, frame).count, 0);
}

TEST(ConcaveShape, FillsItsOwnAreaAndNotItsNotch) {
  const auto cup = ConcaveShape::of({{0, 0}, {3, 0}, {3, 3}, {2, 3}, {2, 1}, {1, 1}, {1, 3}, {0, 3}});
  ASSERT_TRUE(cup);
  DrawList list;
  cup->fill(list, {}, [](Vec2 p) { return Vec2{2 * p.y, 2 * p.x}; });
  double area = 0;
  for (std::size_t i = 0; i < list.vertices().size(); i += 3) {
    const auto at = [&](std::size_t k) { return Vec2{list.vertices()[i + k].x, list.vertices()[i + k].y}; };
    const std::array triangle{at(0), at(1), at(2)};
    area += std::abs(polygon_area(triangle));
    EXPECT_FALSE(polygon_contains(triangle, {4, 3}));
  }
  EXPECT_EQ(area, 4 * 7);
}

TEST(ConcaveShape, RefusesWhatHasNoInside) {
  EXPECT_EQ(ConcaveShape::of({{0, 0}, {1, 1}, {1, 0}, {0, 1}}).message(),
            "the shape's edge from [0, 0] meets its edge from [1, 0]");
  EXPECT_FALSE(ConcaveShape::of({{0, 0}, {1, 1}, {1, 1}}));
  EXPECT_FALSE(ConcaveShape::of({{0, 0}, {1, 1}, {std::nan(""), 0}}));
}

TEST(Text, IsMeasuredInCharactersAndNotBytes) {
  DrawList list;
  list.text({100, 0}, "Луна", {.size = 10, .align = Align::right});
  EXPECT_EQ(list.texts()[0].at.x, 76);
}

TEST(Text, WrapsAtSpacesAndLineEndsAndBreaksAWordThatIsTooLong) {
  DrawList list;
  EXPECT_EQ(wrapped_text(list, {0, 0}, "one two three\nx incomprehensible", {.size = 10}, {42, 12, 5}), 5);
  EXPECT_THAT(texts_of(list), ElementsAre("one two", "three", "x", "incompr", "ehensi", "…"));
}

TEST(Camera, FramesAnAreaWithoutStretchingIt) {
  const Camera camera = Camera::framing({{0, 0}, {200, 100}}, {800, 200});
  EXPECT_EQ(camera.to_screen({0, 0}), Vec2(200, 200));
  EXPECT_EQ(camera.to_world({600, 0}), Vec2(200, 100));
}

TEST(Passes, TrianglesJoinTheTextBeforeThemAndALongRunOfLinesIsSplit) {
  using enum DrawList::Kind;
  DrawList list;
  for (int i = 0; i < 2; ++i) {
    list.triangle({0, 0}, {1, 0}, {0, 1}, {});
    list.text({0, 0}, "a", {});
  }
  for (std::size_t i = 0; i <= most_lines_in_a_pass; ++i) list.dot({0, 0}, 1, {});
  list.triangle({0, 0}, {1, 0}, {0, 1}, {});
  std::vector<Pass> passes(9);
  plan_passes(list, passes);
  std::vector<std::pair<DrawList::Kind, std::size_t>> sizes(passes.size());
  std::ranges::transform(passes, sizes.begin(), [](const Pass& pass) {
    return std::pair(pass.kind, pass.batches.size() + pass.lines.size());
  });
  EXPECT_EQ(sizes,
            (decltype(sizes){
                {triangles, 1}, {text, 3}, {lines, most_lines_in_a_pass}, {lines, 1}, {triangles, 1}}));
}

TEST(Paste, CutsAPictureToItsBoxAndMakesTrianglesOfItsLines) {
  DrawList picture;
  picture.triangle({-100, -100}, {300, -100}, {-100, 300}, rgb(0xff0000));
  picture.line({-50, 20}, {500, 20}, 4, rgb(0x00ff00));
  picture.dot({900, 900}, 3, rgb(0x0000ff));
  DrawList list;
  const Box box = Box::at({200, 100}, {60, 40});
  paste(list, picture, box, 1);

  ASSERT_EQ(list.batches().size(), 1);
  double red_area = 0;
  bool has_green = false;
  const auto at = [&](std::size_t i) { return Vec2{list.vertices()[i].x, list.vertices()[i].y}; };
  for (std::size_t i = 0; i < list.vertices().size(); ++i) {
    const Colour colour = list.vertices()[i].colour;
    EXPECT_TRUE(box.contains(at(i)));
    EXPECT_EQ(colour.b, 0);
    has_green = has_green || colour == rgb(0x00ff00);
    if (i % 3 == 0 && colour.r == 255) red_area += std::abs(cross(at(i + 1) - at(i), at(i + 2) - at(i))) / 2;
  }
  EXPECT_NEAR(red_area, 60 * 40, 0.01);
  EXPECT_TRUE(has_green);
}

TEST(Text, AWideLetterTakesTwoColumnsAndAnAccentNone) {
  const TextStyle style{.size = 10};
  EXPECT_EQ(style.width_of("a月の谷"), 7 * style.advance());
  EXPECT_EQ(style.width_of("달ｱ"), 3 * style.advance());
  EXPECT_EQ(style.width_of("e\u0301か\u3099"), 3 * style.advance());
}

TEST(Text, WideLettersWrapAndClipWithinTheirWidth) {
  DrawList list;
  wrapped_text(list, {0, 0}, "a 月の谷に降りる", {.size = 10}, {42, 12, 5});
  clipped_text(list, {0, 0}, "月の谷に", {.size = 10}, 42);
  wrapped_text(list, {0, 0}, "月の", {.size = 10}, {6, 12, 5});
  EXPECT_THAT(texts_of(list), ElementsAre("a 月の", "谷に降", "りる", "月の谷", "…", "月", "の"));
}

TEST(Text, NoLineBeginsWithAJapaneseFullStop) {
  std::string_view text = "月の谷。降りる";
  EXPECT_EQ(take_wrapped_line(text, 6), "月の");
}

}  // namespace
}  // namespace engine
