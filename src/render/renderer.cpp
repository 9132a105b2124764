#include "render/renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <stdexcept>

#include "render/legend.hpp"
#include "render/no_open_gl.hpp"
#include "render/program.hpp"
#include "render/typeface.hpp"

namespace biotope {
namespace {

std::array<float, 4> shares(Colour colour) {
  const auto share = [](std::uint8_t level) { return static_cast<float>(level) / 255; };
  return {share(colour.red), share(colour.green), share(colour.blue), share(colour.alpha)};
}

/// The view in which a unit is `zoom` pixels and the origin lies on the pixel `centre`.
View pinned(const View& view, Spot centre, double zoom) {
  return {{-centre.x / zoom, -centre.y / zoom, (view.width - 1.0 * centre.x) / zoom,
           (view.height - 1.0 * centre.y) / zoom},
          view.width,
          view.height};
}

Spot pixel_of(const View& view, double x, double y) {
  return {static_cast<float>((x - view.region.left) * view.pixels_per_unit()),
          static_cast<float>((y - view.region.bottom) * view.pixels_per_unit())};
}

void clip_to(const Region& bounds, const View& view) {
  const auto snap = [](float pixel, int most) {
    return static_cast<int>(std::lrint(std::clamp<double>(pixel, 0, most)));
  };
  const Spot low = pixel_of(view, bounds.left, bounds.bottom);
  const Spot high = pixel_of(view, bounds.right, bounds.top);
  const int left = snap(low.x, view.width);
  const int bottom = snap(low.y, view.height);
  glEnable(GL_SCISSOR_TEST);
  glScissor(left, bottom, std::max(snap(high.x, view.width) - left, 0),
            std::max(snap(high.y, view.height) - bottom, 0));
}

void use(const Program& program, const View& view) {
  program.use();
  glUniform2f(program.uniform("origin"), static_cast<float>(view.region.left),
              static_cast<float>(view.region.bottom));
  glUniform1f(program.uniform("zoom"), static_cast<float>(view.pixels_per_unit()));
  glUniform2f(program.uniform("picture"), static_cast<float>(view.width),
              static_cast<float>(view.height));
}

template <class Shape>
void draw_all(const Program& program, const std::vector<Shape>& shapes, const View& view) {
  if (shapes.empty()) return;
  use(program, view);
  program.draw(std::as_bytes(std::span(shapes)));
}

/// Stretches the bound texture over a region.
void draw_sheet(const Program& program, const Region& region) {
  glUniform4f(program.uniform("region"), static_cast<float>(region.left),
              static_cast<float>(region.bottom), static_cast<float>(region.right),
              static_cast<float>(region.top));
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void set_ramp(const Program& program, const std::vector<Field::Stop>& ramp) {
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

class Renderer::Studio {
 public:
  Studio() {
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  }
  ~Studio() { glDeleteTextures(1, &texture_); }
  Studio(const Studio&) = delete;
  Studio& operator=(const Studio&) = delete;

  void draw(const Scene& scene, const View& view) const {
    begin(scene.background, view);
    clip_to(scene.bounds, view);
    for (const SceneLayer& layer : scene.layers) draw(layer, view);
    glDisable(GL_SCISSOR_TEST);
    for (const Label& label : scene.labels) {
      const Lettering lettering = typeface_.set(label.text, label.pixels);
      Spot left = pixel_of(view, label.centre.x, label.centre.y);
      left.x -= static_cast<float>(lettering.width) / 2;
      write(lettering, left, label.colour, view);
    }
    draw(lay_out(scene.legend, view, typeface_), view);
  }

 private:
  void begin(Colour background, const View& view) const {
    glViewport(0, 0, view.width, view.height);
    for (const GLenum test : {GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_CULL_FACE}) glDisable(test);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glClearBufferfv(GL_COLOR, 0, shares(background).data());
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
    const Program& program = field.stone_grain > 0 ? stone_ : fields_;
    use(program, view);
    set_ramp(program, field.ramp);
    glUniform1f(program.uniform("grain"), field.stone_grain);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32F, field.columns, field.rows, 0, GL_RED, GL_FLOAT,
                 field.values.data());
    draw_sheet(program, field.region);
  }

  void draw(const LegendLayout& legend, const View& view) const {
    draw(legend.furniture, pinned(view, {}, 1));
    for (const auto& sample : legend.samples) {
      draw(*sample.shapes, pinned(view, sample.centre, legend.sample_radius));
    }
    for (const auto& text : legend.texts)
      write(text.lettering, text.left_middle, text.colour, view);
  }

  void write(const Lettering& lettering, Spot left_middle, Colour colour, const View& view) const {
    use(text_, pinned(view, {}, 1));
    glUniform4fv(text_.uniform("ink"), 1, shares(colour).data());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, lettering.width, lettering.height, 0, GL_RED,
                 GL_UNSIGNED_BYTE, lettering.ink.data());
    // On whole pixels, so that it stays sharp.
    const double left = std::round(left_middle.x);
    const double bottom = std::round(left_middle.y - lettering.height / 2.0);
    draw_sheet(text_, {left, bottom, left + lettering.width, bottom + lettering.height});
  }

  // An attribute may take in the members that follow the one that it names.
  Program discs_{disc_shader,
                 sizeof(Disc),
                 {{offsetof(Disc, centre), 3, GL_FLOAT},
                  {offsetof(Disc, fill), 4, GL_UNSIGNED_BYTE},
                  {offsetof(Disc, rim), 4, GL_UNSIGNED_BYTE},
                  {offsetof(Disc, rim_width), 1, GL_FLOAT},
                  {offsetof(Disc, shine), 2, GL_UNSIGNED_BYTE}}};
  Program lines_{line_shader,
                 sizeof(Line),
                 {{offsetof(Line, from), 4, GL_FLOAT},
                  {offsetof(Line, from_width), 2, GL_FLOAT},
                  {offsetof(Line, from_colour), 4, GL_UNSIGNED_BYTE},
                  {offsetof(Line, to_colour), 4, GL_UNSIGNED_BYTE},
                  {offsetof(Line, is_round), 1, GL_UNSIGNED_BYTE}}};
  Program boxes_{box_shader,
                 sizeof(Box),
                 {{offsetof(Box, centre), 4, GL_FLOAT},
                  {offsetof(Box, turns), 2, GL_FLOAT},
                  {offsetof(Box, fill), 4, GL_UNSIGNED_BYTE}}};
  Program fields_{field_shader};
  Program stone_{stone_shader};
  Program text_{text_shader};
  Typeface typeface_;
  GLuint texture_ = 0;
};

Renderer::Renderer() {
  if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 33) {
    throw NoOpenGl("cannot draw: OpenGL 3.3 is needed, and this driver is older.");
  }
  studio_ = std::make_unique<Studio>();
}

Renderer::~Renderer() = default;

void Renderer::draw(const Scene& scene) { studio_->draw(scene, scene.view); }

}  // namespace biotope
