#pragma once

#include <span>
#include <string>
#include <string_view>

namespace biotope {

inline constexpr std::string_view scenario_extension = ".toml";
/// Of a design, from which a world compiles a genome.
inline constexpr std::string_view design_extension = ".creature";

/// A file of the folder scenarios/, carried inside the program.
struct Builtin {
  std::string_view path;  ///< As in "ocean/vents.toml".
  std::string_view bytes;

  [[nodiscard]] std::string_view world() const;
  [[nodiscard]] std::string_view extension() const;
  /// A scenario is "ocean/vents"; anything else, such as a genome, is plain "grazer".
  [[nodiscard]] std::string name() const;
  /// Its first comment, which for a genome says what it does.
  [[nodiscard]] std::string_view first_comment() const;
};

/// In order of path.
std::span<const Builtin> builtins();

/// Takes the name in any letter case, with or without "world/" and the extension. Null if absent.
/// A design of that name stands in for a genome.
const Builtin* find_builtin(std::string_view world, std::string_view name,
                            std::string_view extension);

}  // namespace biotope
