#include "render/legend.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace biotope {
namespace {

constexpr Colour strip_colour = Colour::hex(0x070B12);
constexpr Colour entry_colour = Colour::hex(0xDCE4EC);
constexpr Colour caption_colour = Colour::hex(0x94A3B4);

/// The greatest of 1, 2 and 5 times a power of ten that is no more than `most`.
double round_length(double most) {
  const double power = std::pow(10, std::floor(std::log10(most)));
  if (5 * power <= most) return 5 * power;
  return 2 * power <= most ? 2 * power : power;
}

/// Fills rows from the left, downward from y = 0, and then lifts them into the picture.
class Compositor {
 public:
  Compositor(const View& view, const Typeface& typeface)
      : view_(view),
        typeface_(typeface),
        row_height_(static_cast<float>(std::round(Legend::row_height(view.width)))),
        most_rows_(
            std::min(3, static_cast<int>(static_cast<float>(view.height) / (4 * row_height_)))),
        gap_(0.5F * row_height_),
        pen_(gap_),
        end_(static_cast<float>(view.width) - gap_) {
    layout_.sample_radius = 0.27F * row_height_;
  }

  [[nodiscard]] bool has_room() const { return most_rows_ > 0 && view_.width >= 320; }

  void add_caption(const std::string& caption) { add_at_right(caption); }

  void add_scale_bar(const std::string& unit) {
    const double units = round_length(3 * row_height_ / view_.pixels_per_unit());
    const auto half = static_cast<float>(units * view_.pixels_per_unit() / 2);
    if (!add_at_right(fmt::format("{:g} {}", units, unit))) return;
    end_ += 0.5F * gap_;
    const Spot centre{end_ - half, middle()};
    const float stroke = std::max(0.5F, row_height_ / 50);
    auto& boxes = layout_.furniture.boxes;
    boxes.push_back({.centre = centre, .half_size = {half, stroke}, .fill = caption_colour});
    for (const float x : {centre.x - half, centre.x + half}) {
      boxes.push_back(
          {.centre = {x, centre.y}, .half_size = {stroke, 5 * stroke}, .fill = caption_colour});
    }
    end_ -= 2 * half + gap_;
  }

  bool add_entry(const LegendEntry& entry) {
    Lettering lettering = set(entry.text);
    const float indent = 2.35F * layout_.sample_radius;
    const float width = indent + static_cast<float>(lettering.width);
    if (pen_ + width > end_) {
      if (row_ + 1 >= most_rows_) return false;
      ++row_;
      pen_ = gap_;
      end_ = static_cast<float>(view_.width) - gap_;
    }
    layout_.samples.push_back({&entry.sample, {pen_ + layout_.sample_radius, middle()}});
    layout_.texts.push_back({std::move(lettering), {pen_ + indent, middle()}, entry_colour});
    pen_ += width + 0.8F * gap_;
    return true;
  }

  LegendLayout finish() {
    const float height = row_height_ / 2 - middle();
    for (Box& box : layout_.furniture.boxes) box.centre.y += height;
    for (auto& sample : layout_.samples) sample.centre.y += height;
    for (auto& text : layout_.texts) text.left_middle.y += height;
    const Spot half{static_cast<float>(view_.width) / 2, height / 2};
    layout_.furniture.boxes.insert(
        layout_.furniture.boxes.begin(),
        {.centre = half, .half_size = half, .fill = strip_colour.faded(0.88)});
    return std::move(layout_);
  }

 private:
  [[nodiscard]] float middle() const {
    return -row_height_ * (0.5F + 0.75F * static_cast<float>(row_));
  }

  [[nodiscard]] Lettering set(const std::string& text) const {
    return typeface_.set(text, std::max(12.0F, 0.44F * row_height_));
  }

  bool add_at_right(const std::string& text) {
    Lettering lettering = set(text);
    const float left = end_ - static_cast<float>(lettering.width);
    if (left < pen_) return false;
    layout_.texts.push_back({std::move(lettering), {left, middle()}, caption_colour});
    end_ = left - gap_;
    return true;
  }

  const View& view_;
  const Typeface& typeface_;
  float row_height_;
  int most_rows_;
  float gap_;
  float pen_;
  float end_;
  int row_ = 0;
  LegendLayout layout_;
};

}  // namespace

LegendLayout lay_out(const Legend& legend, const View& view, const Typeface& typeface) {
  Compositor compositor(view, typeface);
  if (!compositor.has_room() || (legend.entries.empty() && legend.caption.empty())) return {};
  if (!legend.caption.empty()) compositor.add_caption(legend.caption);
  if (!legend.unit.empty()) compositor.add_scale_bar(legend.unit);
  for (const LegendEntry& entry : legend.entries) {
    if (!compositor.add_entry(entry)) break;
  }
  return compositor.finish();
}

}  // namespace biotope
