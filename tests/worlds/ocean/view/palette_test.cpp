#include "ocean/view/palette.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <span>
#include <utility>

namespace biotope::ocean {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

/// Full sight, then protanopia, deuteranopia and tritanopia (Machado, Oliveira and Fernandes,
/// 2009).
constexpr std::array<Matrix, 4> sights = {{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
    {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
    {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}},
}};

Triple times(const Matrix& matrix, const Triple& in) {
  Triple out{};
  for (std::size_t i = 0; i < 3; ++i) {
    out[i] = std::max(0.0, matrix[i][0] * in[0] + matrix[i][1] * in[1] + matrix[i][2] * in[2]);
  }
  return out;
}

Triple cielab(Colour colour, const Matrix& where) {
  const auto linear = [](double level) { return std::pow(level / 255, 2.2); };
  constexpr Matrix to_xyz = {{{0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}}};
  Triple f =
      times(to_xyz, times(where, {linear(colour.red), linear(colour.green), linear(colour.blue)}));
  for (double& part : f) part = std::cbrt(part);
  return {116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])};
}

/// About 2 is the least that can be seen.
double difference(Colour a, Colour b, const Matrix& where) {
  const Triple p = cielab(a, where);
  const Triple q = cielab(b, where);
  return std::hypot(p[0] - q[0], p[1] - q[1], p[2] - q[2]);
}

double least_difference(Colour a, Colour b) {
  double least = 1000;
  for (const Matrix& where : sights) least = std::min(least, difference(a, b, where));
  return least;
}

void expect_all_apart(std::span<const Colour> colours) {
  for (std::size_t a = 0; a < colours.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b)
      EXPECT_GT(least_difference(colours[a], colours[b]), 20) << a << ", " << b;
  }
}

TEST(Palette, FamiliesDifferToEveryKindOfSight) {
  expect_all_apart(palette::families);
  for (const Colour family : palette::families)
    EXPECT_GT(least_difference(family, palette::corpse), 20);
  EXPECT_LT(least_difference(Colour::hex(0xD62728), Colour::hex(0x2CA02C)), 20) << "red and green";
}

TEST(Palette, EveryColouringStandsOutFromTheWaterToEveryKindOfSight) {
  std::vector<Colour> colours(palette::diets.begin(), palette::diets.end());
  for (int part = 0; part <= 20; ++part) {
    const float share = static_cast<float>(part) / 20;
    colours.insert(colours.end(), {palette::amount(share), palette::hormone(2 * share - 1)});
    for (const float light : {0.0F, 0.5F, 1.0F})
      colours.push_back(palette::kinship({share, light}));
  }
  // A hungry cell is darker within, but keeps this colour at its rim.
  for (std::uint32_t variant = 0; variant < 200; ++variant) {
    ocean::SceneContent::SpeciesLook species{"", variant % 7, variant / 7};
    species.takes_any_hue = species.family == 6;
    colours.push_back(palette::colours_of(species).body);
  }
  for (const Field::Stop& water : palette::water) {
    for (const Colour colour : colours)
      EXPECT_GT(least_difference(colour, water.colour), 15)
          << +colour.red << " " << +colour.green << " " << +colour.blue;
  }
  EXPECT_LT(least_difference(Colour::hex(0x3655B6), palette::water.back().colour), 15)
      << "mid blue";
}

TEST(Palette, DietsDifferToEveryKindOfSight) { expect_all_apart(palette::diets); }

TEST(Palette, LineagesBeginApartToEveryKindOfSight) {
  std::array<Colour, palette::families.size()> founders;
  for (std::uint32_t rank = 0; rank < founders.size(); ++rank)
    founders.at(rank) = palette::kinship(palette::founder_spot(rank));
  expect_all_apart(founders);
}

TEST(Palette, EnergyAndAgeDifferByQuartersAndGrowLighterToEveryKindOfSight) {
  using palette::amount;
  expect_all_apart(std::array{amount(0), amount(0.25F), amount(0.5F), amount(0.75F), amount(1)});
  for (const Matrix& where : sights) {
    double last = 0;
    for (int part = 0; part <= 20; ++part) {
      const double lightness = cielab(amount(static_cast<float>(part) / 20), where)[0];
      EXPECT_GT(lightness, std::exchange(last, lightness)) << part;
    }
  }
}

TEST(Palette, HormonesDifferInSignAndSizeToEveryKindOfSight) {
  // As in the legend.
  using palette::hormone;
  expect_all_apart(std::array{hormone(-1), hormone(-0.2F), hormone(0), hormone(0.2F), hormone(1)});
}

TEST(Palette, DescendantsLookLikeTheirFamilyButNotLikeEachOther) {
  for (std::uint32_t family = 0; family < palette::families.size(); ++family) {
    EXPECT_EQ(palette::colours_of({"", family, 0}).spot.alpha, 0);
    std::set<int> shades;
    for (std::uint32_t variant = 1; variant <= 40; ++variant) {
      const palette::SpeciesColours colours = palette::colours_of({"", family, variant});
      const auto nearest = std::ranges::min_element(palette::families, {}, [&](Colour colour) {
        return difference(colour, colours.body, sights[0]);
      });
      EXPECT_EQ(*nearest, palette::families[family]);
      EXPECT_EQ(colours.spot.alpha, 255);
      shades.insert(colours.body.red << 16 | colours.body.green << 8 | colours.body.blue);
    }
    EXPECT_GT(shades.size(), 35U);
  }
}

}  // namespace
}  // namespace biotope::ocean
