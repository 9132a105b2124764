#include "ocean/dna/heredity.hpp"

#include <array>

namespace biotope::ocean {
namespace {

struct Weight {
  const char* key;
  float MutationMix::*member;
  double fallback;
  const char* mutation;
};

constexpr std::array<Weight, MUTATION_KINDS> kWeights = {{
    {"mutation.field", &MutationMix::field, 32, "nudges or redraws one field of an instruction"},
    {"mutation.insert", &MutationMix::insertion, 20, "inserts a random instruction"},
    {"mutation.delete", &MutationMix::deletion, 20, "deletes an instruction"},
    {"mutation.knock_out", &MutationMix::knock_out, 4, "turns an instruction into 'mutated'"},
    {"mutation.duplicate", &MutationMix::duplication, 4, "repeats a block of instructions"},
    {"mutation.wired_insert", &MutationMix::wired_insertion, 20,
     "inserts a random input, prio entry and output, connected to each other"},
}};

}  // namespace

void declare_mutation_mix(Schema& schema) {
  for (const Weight& weight : kWeights) {
    schema.parameters.push_back(
        Parameter::number(weight.key, weight.fallback, 0, 1000, "shares",
                          std::string("How often a mutation ") + weight.mutation + "."));
  }
}

MutationMix read_mutation_mix(const Settings& settings) {
  MutationMix mix{};
  for (const Weight& weight : kWeights) {
    mix.*weight.member = settled(static_cast<float>(settings.number(weight.key)));
  }
  return mix;
}

std::vector<Instruction> random_genome(u32 length, const Catalogue& catalogue, Dice& dice) {
  const std::vector<Organelle>& entries = catalogue.entries();
  std::vector<Instruction> code(length);
  for (Instruction& instruction : code) {
    instruction =
        random_instruction(length, entries.data(), static_cast<u32>(entries.size()), &dice);
  }
  return code;
}

}  // namespace biotope::ocean
