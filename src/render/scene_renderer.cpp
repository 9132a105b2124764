#include "render/scene_renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <stdexcept>

#include "render/2d/legend_layout.hpp"
#include "render/2d/shape_program.hpp"
#include "render/2d/typeface.hpp"
#include "render/3d/renderer_3d.hpp"
#include "render/opengl/no_open_gl.hpp"

namespace biotope {
namespace {

constexpr Colour tag_background = Colour::hex(0x070B12);
constexpr Colour tag_text_colour = Colour::hex(0xFFFFFF);

bool overlap(const Box& a, const Box& b) {
  return std::abs(a.centre.x - b.centre.x) < a.half_size.x + b.half_size.x &&
         std::abs(a.centre.y - b.centre.y) < a.half_size.y + b.half_size.y;
}

std::array<float, 4> shares(Colour colour) {
  const auto share = [](std::uint8_t level) { return static_cast<float>(level) / 255; };
  return {share(colour.red), share(colour.green), share(colour.blue), share(colour.alpha)};
}

/// The view in which a unit is `zoom` pixels and the origin lies on the pixel `centre`.
View pinned(const View& view, Point2f centre, double zoom) {
  return {{-centre.x / zoom, -centre.y / zoom, (view.width - 1.0 * centre.x) / zoom,
           (view.height - 1.0 * centre.y) / zoom},
          view.width,
          view.height};
}

Point2f pixel_of(const View& view, double x, double y) {
  return {static_cast<float>((x - view.region.left) * view.pixels_per_unit()),
          static_cast<float>((y - view.region.bottom) * view.pixels_per_unit())};
}

void clip_to(const Region& bounds, const View& view) {
  const auto snap = [](float pixel, int most) {
    return static_cast<int>(std::lrint(std::clamp<double>(pixel, 0, most)));
  };
  const Point2f low = pixel_of(view, bounds.left, bounds.bottom);
  const Point2f high = pixel_of(view, bounds.right, bounds.top);
  const int left = snap(low.x, view.width);
  const int bottom = snap(low.y, view.height);
  glEnable(GL_SCISSOR_TEST);
  glScissor(left, bottom, std::max(snap(high.x, view.width) - left, 0),
            std::max(snap(high.y, view.height) - bottom, 0));
}

void use(const ShapeProgram& program, const View& view) {
  program.use();
  glUniform2f(program.uniform("origin"), static_cast<float>(view.region.left),
              static_cast<float>(view.region.bottom));
  glUniform1f(program.uniform("zoom"), static_cast<float>(view.pixels_per_unit()));
  glUniform2f(program.uniform("picture"), static_cast<float>(view.width),
              static_cast<float>(view.height));
}

template <class Shape>
void draw_all(const ShapeProgram& program, const std::vector<Shape>& shapes, const View& view) {
  if (shapes.empty()) return;
  use(program, view);
  program.draw(std::as_bytes(std::span(shapes)));
}

/// Stretches the bound texture over a region.
void draw_texture(const ShapeProgram& program, const Region& region) {
  glUniform4f(program.uniform("region"), static_cast<float>(region.left),
              static_cast<float>(region.bottom), static_cast<float>(region.right),
              static_cast<float>(region.top));
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void set_ramp(const ShapeProgram& program, const std::vector<Field::Stop>& ramp) {
  std::vector<float> values;
  std::vector<float> colours;
  for (const Field::Stop& stop : ramp) {
    values.push_back(stop.value);
    for (const float share : shares(stop.colour)) colours.push_back(share);
  }
  const auto count = static_cast<GLsizei>(ramp.size());
  glUniform1i(program.uniform("stops"), count);
  glUniform1fv(program.uniform("stop_values"), count, values.data());
  glUniform4fv(program.uniform("stop_colours"), count, colours.data());
}

}  // namespace

class SceneRenderer::Resources {
 public:
  Resources() {
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  }
  ~Resources() { glDeleteTextures(1, &texture_); }

  void draw(const Scene& scene, const View& view, RenderQuality quality) {
    begin(view);
    glClearBufferfv(GL_COLOR, 0, shares(scene.background).data());
    if (scene.scene_3d) return draw(*scene.scene_3d, scene.legend, view, quality);
    clip_to(scene.bounds, view);
    for (const SceneLayer& layer : scene.layers) draw(layer, view);
    glDisable(GL_SCISSOR_TEST);
    for (const Label& label : scene.labels) {
      const TextBitmap bitmap = typeface_.rasterise(label.text, label.pixels);
      Point2f left = pixel_of(view, label.centre.x, label.centre.y);
      left.x -= static_cast<float>(bitmap.width) / 2;
      write(bitmap, left, label.colour, view);
    }
    draw(lay_out(scene.legend, view, typeface_), view);
  }

 private:
  void begin(const View& view) const {
    glViewport(0, 0, view.width, view.height);
    for (const GLenum test : {GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_CULL_FACE}) glDisable(test);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  }

  void draw(const Scene3d& scene_3d, const Legend& legend, const View& view,
            RenderQuality quality) {
    if (!renderer_3d_) renderer_3d_.emplace();
    renderer_3d_->draw(scene_3d, view, quality);
    begin(view);
    const PerspectiveCamera camera(scene_3d.orbit, view);
    draw(scene_3d.markers, camera, view);
    draw(scene_3d.labels, camera, view);
    // A scale bar is true at the focus.
    View scaled = pinned(view, {}, 1 / camera.pixel_at(scene_3d.orbit.focus));
    scaled.footer = view.footer;
    draw(lay_out(legend, scaled, typeface_), view);
  }

  void draw(const std::vector<Marker3d>& markers, const PerspectiveCamera& camera,
            const View& view) const {
    const float radius = std::max(2.0F, camera.height() / 280);
    std::vector<Disc> discs;
    for (const Marker3d& marker : markers) {
      if (const std::optional<Point2f> at = camera.project(marker.at)) {
        discs.push_back({.centre = {at->x, static_cast<float>(view.height) - at->y},
                         .radius = radius,
                         .fill = marker.colour,
                         .rim = marker.colour.towards(tag_background, 0.6),
                         .rim_width = radius / 4});
      }
    }
    draw_all(discs_, discs, pinned(view, {}, 1));
  }

  /// A tag that would cover an earlier one is left out.
  void draw(const std::vector<Label3d>& labels, const PerspectiveCamera& camera,
            const View& view) const {
    const float pixels = std::max({13.0F, camera.height() / 48, camera.width() / 100});
    std::vector<Box> backgrounds;
    for (const Label3d& label : labels) {
      const std::optional<Point2f> foot = camera.project(label.at);
      if (!foot || !camera.may_see(label.at, 0)) continue;
      const TextBitmap bitmap = typeface_.rasterise(label.text, pixels);
      const float half_width = static_cast<float>(bitmap.width) / 2;
      const float rise = pixels * (1 - 1.5F * static_cast<float>(label.lines_down));
      const Box background{.centre = {foot->x, static_cast<float>(view.height) - foot->y + rise},
                           .half_size = {half_width + 0.4F * pixels, 0.7F * pixels},
                           .corner = 0.4F * pixels,
                           .fill = tag_background.faded(0.7)};
      if (std::ranges::any_of(backgrounds,
                              [&](const Box& other) { return overlap(background, other); }))
        continue;
      backgrounds.push_back(background);
      draw_all(boxes_, std::vector{background}, pinned(view, {}, 1));
      write(bitmap, {background.centre.x - half_width, background.centre.y}, tag_text_colour, view);
    }
  }

  void draw(const SceneLayer& layer, const View& view) const {
    for (const Field& field : layer.fields) draw(field, view);
    draw_all(boxes_, layer.boxes, view);
    draw_all(lines_, layer.lines, view);
    draw_all(discs_, layer.discs, view);
  }

  void draw(const Field& field, const View& view) const {
    if (field.columns < 2 || field.rows < 2 || field.ramp.empty() ||
        field.ramp.size() > Field::most_stops ||
        field.values.size() != static_cast<std::size_t>(field.columns) * field.rows) {
      throw std::logic_error("a scene holds a malformed field");
    }
    const ShapeProgram& program = field.stone_grain > 0 ? stone_ : fields_;
    use(program, view);
    set_ramp(program, field.ramp);
    glUniform1f(program.uniform("grain"), field.stone_grain);
    glTexImage2D(GL_TEXTURE_2D, 0, dialect::field_format, field.columns, field.rows, 0, GL_RED,
                 GL_FLOAT, field.values.data());
    draw_texture(program, field.region);
  }

  void draw(const LegendLayout& legend, const View& view) const {
    draw(legend.strip_and_scale, pinned(view, {}, 1));
    for (const auto& sample : legend.samples) {
      draw(*sample.shapes, pinned(view, sample.centre, legend.sample_radius));
    }
    for (const auto& text : legend.texts) write(text.bitmap, text.left_middle, text.colour, view);
  }

  void write(const TextBitmap& bitmap, Point2f left_middle, Colour colour, const View& view) const {
    use(text_, pinned(view, {}, 1));
    glUniform4fv(text_.uniform("ink"), 1, shares(colour).data());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, bitmap.width, bitmap.height, 0, GL_RED, GL_UNSIGNED_BYTE,
                 bitmap.coverage.data());
    // On whole pixels, so that it stays sharp.
    const double left = std::round(left_middle.x);
    const double bottom = std::round(left_middle.y - bitmap.height / 2.0);
    draw_texture(text_, {left, bottom, left + bitmap.width, bottom + bitmap.height});
  }

  // An attribute may take in the members that follow the one that it names.
  ShapeProgram discs_{disc_shader,
                      sizeof(Disc),
                      {{offsetof(Disc, centre), 3, GL_FLOAT},
                       {offsetof(Disc, fill), 4, GL_UNSIGNED_BYTE},
                       {offsetof(Disc, rim), 4, GL_UNSIGNED_BYTE},
                       {offsetof(Disc, rim_width), 1, GL_FLOAT},
                       {offsetof(Disc, shine), 2, GL_UNSIGNED_BYTE}}};
  ShapeProgram lines_{line_shader,
                      sizeof(Line),
                      {{offsetof(Line, from), 4, GL_FLOAT},
                       {offsetof(Line, from_width), 2, GL_FLOAT},
                       {offsetof(Line, from_colour), 4, GL_UNSIGNED_BYTE},
                       {offsetof(Line, to_colour), 4, GL_UNSIGNED_BYTE},
                       {offsetof(Line, is_round), 1, GL_UNSIGNED_BYTE}}};
  ShapeProgram boxes_{box_shader,
                      sizeof(Box),
                      {{offsetof(Box, centre), 4, GL_FLOAT},
                       {offsetof(Box, turns), 2, GL_FLOAT},
                       {offsetof(Box, fill), 4, GL_UNSIGNED_BYTE}}};
  ShapeProgram fields_{field_shader};
  ShapeProgram stone_{stone_shader};
  ShapeProgram text_{text_shader};
  std::optional<Renderer3d> renderer_3d_;  ///< Made for the first, so flat pictures cost no more.
  Typeface typeface_;
  GLuint texture_ = 0;
};

SceneRenderer::SceneRenderer() {
  if (!dialect::is_new_enough()) {
    throw NoOpenGl("cannot draw: OpenGL 3.3 is needed, and this driver is older.");
  }
  resources_ = std::make_unique<Resources>();
}

SceneRenderer::~SceneRenderer() = default;

void SceneRenderer::draw(const Scene& scene, RenderQuality quality) {
  resources_->draw(scene, scene.view, quality);
}

}  // namespace biotope
