#include "render/renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <stdexcept>

#include "render/diorama_renderer.hpp"
#include "render/legend.hpp"
#include "render/no_open_gl.hpp"
#include "render/program.hpp"
#include "render/typeface.hpp"

namespace biotope {
namespace {

constexpr Colour tag_paper = Colour::hex(0x070B12);
constexpr Colour tag_ink = Colour::hex(0xFFFFFF);

bool overlap(const Box& a, const Box& b) {
  return std::abs(a.centre.x - b.centre.x) < a.half_size.x + b.half_size.x &&
         std::abs(a.centre.y - b.centre.y) < a.half_size.y + b.half_size.y;
}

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

  void draw(const Scene& scene, const View& view, Finish finish) {
    begin(view);
    glClearBufferfv(GL_COLOR, 0, shares(scene.background).data());
    if (scene.diorama) return draw(*scene.diorama, scene.legend, view, finish);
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
  void begin(const View& view) const {
    glViewport(0, 0, view.width, view.height);
    for (const GLenum test : {GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_CULL_FACE}) glDisable(test);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  }

  void draw(const Diorama& diorama, const Legend& legend, const View& view, Finish finish) {
    if (!dioramas_) dioramas_.emplace();
    dioramas_->draw(diorama, view, finish);
    begin(view);
    const Lens lens(diorama.orbit, view);
    draw(diorama.beads, lens, view);
    draw(diorama.tags, lens, view);
    // A scale bar is true at the focus.
    View scaled = pinned(view, {}, 1 / lens.pixel_at(diorama.orbit.focus));
    scaled.footer = view.footer;
    draw(lay_out(legend, scaled, typeface_), view);
  }

  void draw(const std::vector<Bead>& beads, const Lens& lens, const View& view) const {
    const float radius = std::max(2.0F, lens.height() / 280);
    std::vector<Disc> discs;
    for (const Bead& bead : beads) {
      if (const std::optional<Spot> at = lens.project(bead.at)) {
        discs.push_back({.centre = {at->x, static_cast<float>(view.height) - at->y},
                         .radius = radius,
                         .fill = bead.colour,
                         .rim = bead.colour.towards(tag_paper, 0.6),
                         .rim_width = radius / 4});
      }
    }
    draw_all(discs_, discs, pinned(view, {}, 1));
  }

  /// A tag that would cover an earlier one is left out.
  void draw(const std::vector<Tag>& tags, const Lens& lens, const View& view) const {
    const float pixels = std::max(13.0F, lens.height() / 48);
    std::vector<Box> papers;
    for (const Tag& tag : tags) {
      const std::optional<Spot> foot = lens.project(tag.at);
      if (!foot || !lens.may_see(tag.at, 0)) continue;
      const Lettering lettering = typeface_.set(tag.text, pixels);
      const float half_width = static_cast<float>(lettering.width) / 2;
      const Box paper{.centre = {foot->x, static_cast<float>(view.height) - foot->y + pixels},
                      .half_size = {half_width + 0.4F * pixels, 0.7F * pixels},
                      .corner = 0.4F * pixels,
                      .fill = tag_paper.faded(0.7)};
      if (std::ranges::any_of(papers, [&](const Box& other) { return overlap(paper, other); }))
        continue;
      papers.push_back(paper);
      draw_all(boxes_, std::vector{paper}, pinned(view, {}, 1));
      write(lettering, {paper.centre.x - half_width, paper.centre.y}, tag_ink, view);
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
  std::optional<DioramaRenderer> dioramas_;  ///< Made for the first, so flat pictures cost no more.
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

void Renderer::draw(const Scene& scene, Finish finish) { studio_->draw(scene, scene.view, finish); }

}  // namespace biotope
