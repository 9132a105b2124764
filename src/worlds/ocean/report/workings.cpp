#include "ocean/report/workings.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "ocean/dna/language.hpp"
#include "ocean/dna/vocabulary.hpp"
#include "ocean/report/wording.hpp"
#include "ocean/rules/machine.h"
#include "ocean/rules/output.h"

namespace biotope::ocean {
namespace {

using Tone = Table::Tone;

/// The prio entry that a slot would obey now, counted from 1, or 0.
u32 obeyed_prio(const Cell& cell, const Slot& slot) {
  const bool acts = has(&slot, SLOT_GROWN) && is_output(slot.type) && can_act(&slot);
  return acts ? chosen_prio(&cell, &slot) : 0;
}

u32 steps_to_next_instruction(const Sea& sea, const Cell& cell) {
  const u32 age = sea.now() - cell.born;
  return cell.dna_due > age ? cell.dna_due - age : 1;
}

std::string output_text(const Cell& cell, const Slot& slot) {
  if (slot.first_prio == 0) return "no prio";
  const std::string range = fmt::format("prio {}..{}", +slot.first_prio, +slot.last_prio);
  if (!can_act(&slot)) return range + ": nothing to drive";
  const u32 chosen = obeyed_prio(cell, slot);
  if (chosen == 0) return range + ": none valid";
  return fmt::format("{}: {} gives {}", range, chosen,
                     rounded(prio_value(&cell, &cell.prios[chosen - 1])));
}

void add_connection(const Sea& sea, const Slot& slot, std::vector<std::string>& parts) {
  if (slot.link == NO_HANDLE) {
    parts.emplace_back("free");
  } else {
    const Link& link = sea.links[slot.link];
    parts.push_back(link.other == NO_HANDLE
                        ? "holds rock"
                        : fmt::format("holds cell {}", sea.bodies.id(link.other_row)));
    parts.push_back("length " + rounded(link.length));
  }
  if (has(&slot, SLOT_MUSCLE)) parts.push_back("muscle " + rounded(slot.reference));
  if (has(&slot, SLOT_NEURON_OUT)) parts.emplace_back("neuron-out");
  if (has(&slot, SLOT_CHECK)) {
    parts.push_back(fmt::format("check hormone {} {} {}", slot.check_hormone + 1,
                                kComparisonSigns.at(slot.check_comparison),
                                rounded(slot.check_value)));
  }
}

std::string passive_text(const Organelle& organelle) {
  const auto whole = [](i32 thousandths) { return rounded(thousandths / double{MILLI}); };
  switch (organelle.type) {
    case ORGANELLE_SPIKES:
      return fmt::format("attack {} hp a step", whole(organelle.attack));
    case ORGANELLE_CELL_WALL:
      return fmt::format("defence {} hp a step", whole(organelle.defence));
    case ORGANELLE_EAT_DEAD:
      return fmt::format("bite {} E", whole(organelle.bite));
    default:
      return fmt::format("+{} E, +{} hp", whole(organelle.extra_energy), whole(organelle.extra_hp));
  }
}

std::string state_text(const Sea& sea, const Cell& cell, const Slot& slot) {
  const Organelle& organelle = sea.catalogue.entries()[slot.entry];
  if (!has(&slot, SLOT_GROWN)) {
    const u32 left = std::min(steps_to_next_instruction(sea, cell), organelle.growth_steps);
    return fmt::format("growing, {}%",
                       100 * (organelle.growth_steps - left) / organelle.growth_steps);
  }
  if (!is_input(slot.type) && !is_output(slot.type)) return passive_text(organelle);
  std::vector<std::string> parts;
  if (slot.type == ORGANELLE_HORMONE) parts.push_back(fmt::format("hormone {}", slot.hormone + 1));
  if (slot.type == ORGANELLE_CONNECTION) add_connection(sea, slot, parts);
  if (has(&slot, SLOT_VALID)) parts.push_back("reads " + rounded(slot.reading));
  if (parts.empty() && is_input(slot.type)) parts.emplace_back("reads nothing");
  if (slot.type == ORGANELLE_FLAGELLUM || (is_output(slot.type) && slot.first_prio != 0))
    parts.push_back(output_text(cell, slot));
  return joined(parts);
}

Table organelles(const Sea& sea, const Cell& cell) {
  Table table{"Organelles", {"slot", "name", "state"}, {}};
  for (int index = 0; index < SLOTS; ++index) {
    const Slot& slot = cell.slots[index];
    if (slot.type == ORGANELLE_NONE) continue;
    const Tone working = obeyed_prio(cell, slot) != 0 ? Tone::active : Tone::plain;
    table.rows.push_back(
        {{std::to_string(index + 1), sea.catalogue.name(slot.entry), state_text(sea, cell, slot)},
         has(&slot, SLOT_GROWN) ? working : Tone::idle});
  }
  return table;
}

Table prio_table(const Cell& cell) {
  Table table{"Prio table", {"entry", "formula", "value"}, {}};
  for (u32 number = 1; number <= SLOTS; ++number) {
    const PrioEntry& entry = cell.prios[number - 1];
    if (entry.source == 0) continue;
    std::string formula = fmt::format("slot {} {} {:.4g}", +entry.source,
                                      entry.multiplies != 0 ? '*' : '+', entry.number);
    if (entry.hormone != 0) formula += fmt::format(" with hormone {}", +entry.hormone);
    if (!has(&cell.slots[entry.source - 1], SLOT_VALID)) {
      table.rows.push_back({{std::to_string(number), formula, "invalid"}, Tone::idle});
      continue;
    }
    std::vector<std::string> users;
    for (int index = 0; index < SLOTS; ++index) {
      if (obeyed_prio(cell, cell.slots[index]) == number)
        users.push_back(std::to_string(index + 1));
    }
    std::string value = rounded(prio_value(&cell, &entry));
    if (!users.empty()) value += (users.size() == 1 ? " to slot " : " to slots ") + joined(users);
    table.rows.push_back(
        {{std::to_string(number), formula, value}, users.empty() ? Tone::plain : Tone::active});
  }
  return table;
}

Table if_table(const Cell& cell, const Turn& turn) {
  Table table{"If table", {"entry", "comparison", "left", "right"}, {}};
  for (int index = 0; index < SLOTS; ++index) {
    const IfEntry& entry = cell.ifs[index];
    if (entry.is_set == 0) continue;
    table.rows.push_back({{std::to_string(index + 1),
                           fmt::format("{} {} {}", print_operand(entry.left, entry.left_number),
                                       kComparisonSigns.at(entry.comparison),
                                       print_operand(entry.right, entry.right_number)),
                           rounded(operand_value(&cell, &turn, entry.left, entry.left_number)),
                           rounded(operand_value(&cell, &turn, entry.right, entry.right_number))},
                          holds(&cell, &turn, &entry) ? Tone::active : Tone::idle});
  }
  return table;
}

Table hormones(const Cell& cell) {
  constexpr int across = SLOTS / 2;
  Table table{"Hormones", std::vector<std::string>(across), {{}, {}}};
  for (int index = 0; index < SLOTS; ++index) {
    table.rows[index / across].cells.push_back(
        fmt::format("{}: {}", index + 1, rounded(cell.hormones[index])));
  }
  return table;
}

/// Marks the instruction that runs next, as a debugger does. The one that ran last cannot be told
/// from a cell's state, since any jump to the same address may have led here.
Table dna(const Sea& sea, const Cell& cell) {
  Table table{
      fmt::format("DNA (next in {})", counted(steps_to_next_instruction(sea, cell), "step")),
      {"address", "instruction"},
      {},
      true};
  for (const Instruction& instruction : sea.genomes.code(cell.genome)) {
    const std::size_t address = table.rows.size();
    table.rows.push_back({{std::to_string(address), print_instruction(instruction, sea.catalogue)},
                          address == cell.pc ? Tone::active : Tone::plain});
  }
  return table;
}

}  // namespace

std::vector<Table> workings_of(const Sea& sea, u32 row) {
  const Cell& cell = sea.cell_at(row);
  Turn turn{};
  turn.age = sea.now() - cell.born;
  turn.energy = sea.bodies.energy[row];
  return {organelles(sea, cell), prio_table(cell), if_table(cell, turn), hormones(cell),
          dna(sea, cell)};
}

}  // namespace biotope::ocean
