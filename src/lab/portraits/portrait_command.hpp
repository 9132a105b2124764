#pragma once

#include <span>

#include "lab/loading/view_target.hpp"
#include "lab/portraits/descent.hpp"
#include "lab/run_listener.hpp"

namespace biotope {

struct PortraitOptions {
  std::string subject;                  ///< A genome, or a saved world.
  std::optional<std::uint64_t> genome;  ///< Of a saved world. Nothing: its leading one.
  std::string scenario;                 ///< Whose laws a lone genome grows under; may be empty.
  std::string picture;                  ///< A PNG file; may be empty.
  int side = 512;
};

struct PortraitResult {
  Portrait portrait;
  Descent descent;
  std::vector<TraitOrigin> origins;
  ChronicleTerms terms;
};

/// Throws `InputError` for anything else.
ViewTarget genome_or_saved_world(const std::string& name, std::span<const WorldKind> kinds);

PortraitResult make_portrait(std::span<const WorldKind> kinds, const PortraitOptions& options,
                             RunListener& listener);

std::string to_text(const PortraitResult& result);
std::string to_json(const PortraitResult& result);

}  // namespace biotope
