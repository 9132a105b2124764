// How bodies grow, find room and reproduce.
#pragma once

#include "garden/state/body_grid.hpp"

namespace biotope::garden {

// growth.cpp
/// One round: each part tries each rule of its tissue, in order, and pays for what it builds.
void grow(GardenState& state, const BodyGrid& grid, GardenBody& body);

/// Grows a body that is not in the garden yet for some seconds, with no physics, in full light, and
/// with its stores kept at `fullness`. It sets no seed.
void give_headstart(GardenState& state, GardenBody& body, double seconds, double fullness);

// budding.cpp: where a new part sits on its parent.
/// Sets a part squarely on a face, `along` of the way toward the parent's front.
void seat(Part& part, Face face, double along);

/// The face of its parent that a part sits on.
Face face_under(const Part& part);

/// The rule of `genome` that takes over the buds of a rule of `old`, or `none`.
std::int32_t counterpart(const GardenGenome& old, std::int32_t rule, const GardenGenome& genome);

/// Reflects how a part is attached, and which side it takes for its left.
void reflect(Part& part);

/// The part that a rule makes on `parent`, or its mirror twin. It has no id yet.
Part bud_of(const GardenState& state, const GardenBody& body, std::int32_t parent,
            std::int32_t rule, bool is_twin, RandomStream& random);

// seeds.cpp
/// One cube of a strain's first tissue, with empty stores. It is not in the garden yet.
GardenBody first_cube(GardenState& state, const GardenStrain* strain, double edge);

/// Stands a plant's first cube upright, half in the ground.
void plant_at(const GardenState& state, GardenBody& body, const Vec& at, double heading);

/// Lets a part go as the first cube of a new organism, with what it holds and a mutated genome.
/// Nothing happens if anything hangs from it, or if its kingdom is at its limit.
void release_seed(GardenState& state, GardenBody& mother, std::int32_t part, double speed);

/// A seed takes root where it touches dry ground, if there is room.
void try_to_root(const GardenState& state, const BodyGrid& grid, GardenBody& seed);
/// A laid cube looks the same every way up, so it takes the face that lies uppermost for its top,
/// and any side for its front. False while it flies or rolls, and so cannot tell.
bool settle_egg(const GardenState& state, GardenBody& egg);

// overlap_checks.cpp: whether there is space for a body to grow or to be placed.
/// For each part, `none` if growth has not moved it. Those with the same number moved as one piece.
using MovedParts = std::vector<std::int32_t>;

/// Whether the moved parts, where they now are, are clear of their own body and of all others. A
/// plant's must also be inside the fence and, roots apart, above the ground.
bool has_room(const GardenState& state, const BodyGrid& grid, const GardenBody& body,
              const MovedParts& moved);

/// Whether no part of it is in another body. Seeds and litter are in nothing's way.
bool is_clear_of_others(const GardenState& state, const GardenBody& body);

}  // namespace biotope::garden
