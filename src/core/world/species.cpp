#include "core/world/species.hpp"

#include <array>

namespace biotope {

std::string pronounceable_name(std::uint64_t number) {
  constexpr std::array starts = {"Al",  "Bel", "Bor", "Cal", "Cor", "Del",  "Dor", "El",
                                 "Fen", "Gal", "Hal", "Il",  "Jor", "Kel",  "Kor", "Lum",
                                 "Mar", "Mel", "Nor", "Or",  "Pel", "Quil", "Ren", "Sel",
                                 "Sol", "Tal", "Tor", "Ul",  "Val", "Ver",  "Wen", "Zel"};
  constexpr std::array middles = {"a",  "e",  "i",  "o",  "u",  "ba", "de", "di",
                                  "ka", "me", "mi", "so", "ta", "ti", "vo"};
  constexpr std::array ends = {"bis", "dor", "dra", "fin", "la", "lis", "lon", "ma", "mir",
                               "mon", "na",  "nix", "pod", "ra", "ria", "ron", "sa", "sk",
                               "tis", "ton", "va",  "vix", "x",  "za",  "zar"};
  constexpr std::uint64_t names = starts.size() * middles.size() * ends.size();
  // A stride with no factor in common with that count visits every name, and keeps neighbours
  // apart.
  std::uint64_t place = number % names * 7411 % names;
  std::string name = starts.at(place % starts.size());
  place /= starts.size();
  return name + middles.at(place % middles.size()) + ends.at(place / middles.size());
}

}  // namespace biotope
