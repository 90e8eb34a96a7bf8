#include <bit>
#include <future>

#include "engine/gl/egl_context.hpp"
#include "engine/gl/gl_renderer.hpp"
#include "engine/gl/image.hpp"
#include "engine/platform/files.hpp"
#include "game/python/film.hpp"
#include "game/python/module/bindings.hpp"

namespace lander {
namespace {

/// What lives in the GL context.
struct GlObjects {
  engine::Shaders shaders;
  engine::GlRenderer renderer{shaders};
};

/// Paints into memory, in a context of its own.
class MemoryPainter {
 public:
  /// The module links no GL library: Python finds `eglGetProcAddress`, and passes its address.
  explicit MemoryPainter(std::uintptr_t get_proc_address) {
    on_another_thread([&] {
      auto context = engine::EglContext::open(std::bit_cast<engine::EglContext::Finder>(get_proc_address));
      if (!context) throw std::runtime_error(context.message());
      auto objects = std::make_unique<GlObjects>();
      if (!objects->shaders.usable())
        throw std::runtime_error("the graphics driver cannot compile OpenGL 3.3 shaders");
      context_ = std::move(*context);
      objects_ = std::move(objects);
      context_->release();
    });
  }

  MemoryPainter(const MemoryPainter&) = delete;
  MemoryPainter& operator=(const MemoryPainter&) = delete;

  ~MemoryPainter() {
    if (is_forked()) {
      // The driver's threads stayed behind in the parent, and ending it would wait for them for ever.
      std::ignore = objects_.release();
      std::ignore = context_.release();
      return;
    }
    on_another_thread([&] {
      std::ignore = context_->make_current();
      objects_.reset();
      context_.reset();
    });
  }

  void paint(Film& film, GuardedEpisodes& episodes, std::size_t lane,
             const Array<std::uint8_t, -1, -1, 3>& picture) {
    if (is_forked()) {
      throw std::runtime_error(
          "a graphics driver does not survive a fork: close each environment that has rendered before "
          "starting workers, or start them with 'spawn'");
    }
    const engine::PixelSize pixels{static_cast<int>(picture.shape(1)), static_cast<int>(picture.shape(0))};
    list_.clear();
    film.draw(episodes.recording(lane), lane, list_, {pixels.width, pixels.height});
    on_another_thread([&] {
      if (const engine::Result<> lent = context_->make_current(); !lent)
        throw std::runtime_error(lent.message());
      const engine::Result<> sized = engine::draw_into_memory(pixels);
      if (sized) {
        objects_->renderer.render(list_, {pixels.width, pixels.height});
        std::ranges::copy(engine::read_picture(pixels).pixels, picture.data());
      }
      context_->release();
      if (!sized) throw std::invalid_argument(sized.message());
    });
  }

 private:
  /// A thread can have only one context, and the caller's may already have another library's, such as
  /// pygame's.
  static void on_another_thread(const std::function<void()>& work) {
    std::async(std::launch::async, work).get();
  }

  bool is_forked() const { return process_ != engine::platform::process_id(); }

  int process_ = engine::platform::process_id();
  std::unique_ptr<engine::EglContext> context_;
  std::unique_ptr<GlObjects> objects_;
  engine::DrawList list_;
};

}  // namespace

void bind_pictures(nb::module_& module) {
  nb::class_<Film>(module, "Film").def(nb::init<>());
  nb::class_<MemoryPainter>(module, "Painter", nb::is_weak_referenceable())
      .def(nb::init<std::uintptr_t>())
      .def("paint", &MemoryPainter::paint);
}

}  // namespace lander
