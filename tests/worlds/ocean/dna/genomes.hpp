#pragma once

#include <gmock/gmock.h>

#include <cstring>
#include <string>
#include <vector>

#include "ocean/dna/language.hpp"

namespace biotope::ocean::test {

inline Genome parsed(const std::string& text, Catalogue& catalogue) {
  return parse_genome({"test.dna", text}, catalogue);
}

inline Genome parsed(const std::string& text) {
  Catalogue catalogue = standard_catalogue();
  return parsed(text, catalogue);
}

template <class T>
bool same_bytes(const std::vector<T>& a, const std::vector<T>& b) {
  return a.size() == b.size() &&
         (a.empty() || std::memcmp(a.data(), b.data(), a.size() * sizeof(T)) == 0);
}

/// The message of the `InputError` that `action` throws.
template <class Action>
std::string refusal(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace biotope::ocean::test
