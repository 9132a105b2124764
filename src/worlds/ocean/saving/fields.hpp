#pragma once

#include <type_traits>

#include "core/stored_column.hpp"
#include "ocean/rules/cell.h"
#include "ocean/sea/sea.hpp"

// Each saved field is listed once, here, with its name and the values that a file may give it.
// Saving, hashing and loading all go through these lists. A field that older files lack is named by
// `with_default`.
namespace biotope::ocean {

/// A field of a `Record`, which `at(record, n)` reaches for each `n` below `repeats`.
template <class Record, class At>
struct Field {
  using Value = std::remove_cvref_t<std::invoke_result_t<At, Record&, int>>;
  ColumnName name;
  At at;
  int repeats;
  double least;
  double most;
  Role role;
};

constexpr double any_number = 0x1p64;
constexpr double largest_total = 0x1p61;

template <class Record, class T>
auto field(ColumnName name, T Record::*member, double least, double most, Role role = Role::state) {
  const auto at = [member](auto& record, int /*n*/) -> auto& { return record.*member; };
  return Field<Record, decltype(at)>{name, at, 1, least, most, role};
}

/// A field of each entry of one of a cell's tables.
template <class Entry, class T>
auto field(ColumnName name, Entry (Cell::*table)[SLOTS], T Entry::*member, double least,
           double most) {  // NOLINT(*-avoid-c-arrays)
  const auto at = [=](auto& cell, int n) -> auto& { return (cell.*table)[n].*member; };
  return Field<Cell, decltype(at)>{name, at, SLOTS, least, most, Role::state};
}

template <class Visit>
void for_each_cell_field(Visit visit) {
  constexpr double oldest = 2.1e9;
  constexpr double signal = LARGEST_SIGNAL;
  constexpr double constant = LARGEST_CONSTANT;
  visit(field("cell.parent", &Cell::parent, 0, any_number, Role::record));
  visit(field("cell.organism", &Cell::organism, 0, any_number, Role::record));
  visit(field("cell.generation", &Cell::generation, 0, any_number, Role::record));
  visit(field("cell.dna_due", &Cell::dna_due, 0, oldest));
  visit(field("cell.hp", &Cell::hp, 0, 1e8));
  visit(field("cell.body_charge", &Cell::body_charge, 0, 1e8));
  visit(field("cell.pc", &Cell::pc, 0, LONGEST_GENOME - 1));
  visit(field("cell.growing", &Cell::growing, 0, SLOTS));
  const auto hormone = [](auto& cell, int n) -> auto& { return cell.hormones[n]; };
  visit(Field<Cell, decltype(hormone)>{"cell.hormones", hormone, SLOTS, -signal, signal,
                                       Role::state});

  visit(field("prio.source", &Cell::prios, &PrioEntry::source, 0, SLOTS));
  visit(field("prio.multiplies", &Cell::prios, &PrioEntry::multiplies, 0, 1));
  visit(field("prio.hormone", &Cell::prios, &PrioEntry::hormone, 0, SLOTS));
  visit(field("prio.number", &Cell::prios, &PrioEntry::number, -constant, constant));

  visit(field("if.is_set", &Cell::ifs, &IfEntry::is_set, 0, 1));
  visit(field("if.comparison", &Cell::ifs, &IfEntry::comparison, 0, COMPARISONS - 1));
  visit(field("if.left", &Cell::ifs, &IfEntry::left, 0, OPERANDS - 1));
  visit(field("if.right", &Cell::ifs, &IfEntry::right, 0, OPERANDS - 1));
  visit(field("if.left_number", &Cell::ifs, &IfEntry::left_number, -constant, constant));
  visit(field("if.right_number", &Cell::ifs, &IfEntry::right_number, -constant, constant));

  visit(field("slot.type", &Cell::slots, &Slot::type, 0, ORGANELLE_TYPES - 1));
  visit(field("slot.entry", &Cell::slots, &Slot::entry, 0, LARGEST_CATALOGUE));
  visit(field("slot.flags", &Cell::slots, &Slot::flags, 0, 2 * SLOT_MUSCLE - 1));
  visit(field("slot.first_prio", &Cell::slots, &Slot::first_prio, 0, SLOTS));
  visit(field("slot.last_prio", &Cell::slots, &Slot::last_prio, 0, SLOTS));
  visit(field("slot.hormone", &Cell::slots, &Slot::hormone, 0, SLOTS - 1));
  visit(field("slot.check_hormone", &Cell::slots, &Slot::check_hormone, 0, SLOTS - 1));
  visit(field("slot.check_comparison", &Cell::slots, &Slot::check_comparison, 0, COMPARISONS - 1));
  visit(field("slot.check_value", &Cell::slots, &Slot::check_value, -constant, constant));
  visit(field("slot.reference", &Cell::slots, &Slot::reference, -constant, constant));
  visit(field("slot.reading", &Cell::slots, &Slot::reading, -signal, signal));
  visit(field("slot.held", &Cell::slots, &Slot::held, -signal, signal));
  visit(field("slot.input_due", &Cell::slots, &Slot::input_due, 0, oldest));
  visit(field("slot.output_due", &Cell::slots, &Slot::output_due, 0, oldest));
  visit(field("slot.paid", &Cell::slots, &Slot::paid, 0, 5e7));
}

/// A body as it is saved.
struct SavedBody {
  u64 id;
  i32 tag;
  u32 x, y;
  float velocity_x, velocity_y, radius, mass;
  i32 energy;
};

template <class Visit>
void for_each_body_field(Visit visit) {
  visit(field("body.id", &SavedBody::id, 1, any_number));
  visit(field("body.tag", &SavedBody::tag, TAG_STONE, TAG_LAST_SPECIES));
  visit(field("body.x", &SavedBody::x, 0, any_number));
  visit(field("body.y", &SavedBody::y, 0, any_number));
  visit(field("body.velocity_x", &SavedBody::velocity_x, -TOP_SPEED, TOP_SPEED));
  visit(field("body.velocity_y", &SavedBody::velocity_y, -TOP_SPEED, TOP_SPEED));
  visit(field("body.radius", &SavedBody::radius, SMALLEST_RADIUS, LARGEST_RADIUS));
  visit(field("body.mass", &SavedBody::mass, 0.05, 500));
  visit(field("body.energy", &SavedBody::energy, 0, 1.4e9));
}

/// What a bubble has besides its body.
struct SavedBubble {
  float cooling_height;
  u32 steps_left;
};

template <class Visit>
void for_each_bubble_field(Visit visit) {
  visit(field("bubble.cooling_height", &SavedBubble::cooling_height, -16, 65536));
  visit(field("bubble.steps_left", &SavedBubble::steps_left, 0, 1e6));
}

/// What a cell has that is saved in another form than it is held.
struct SavedLife {
  u32 age;
  u32 genome;  ///< Its place among the saved genomes.
};

template <class Visit>
void for_each_life_field(Visit visit) {
  visit(field("cell.age", &SavedLife::age, 0, 2e9));
  visit(field("cell.genome", &SavedLife::genome, 0, any_number));
}

struct SavedLink {
  u64 owner;
  u64 other;  ///< 0 for rock.
  u32 slot, anchor_x, anchor_y, driven;
  float length, target;
};

template <class Visit>
void for_each_link_field(Visit visit) {
  visit(field("link.owner", &SavedLink::owner, 1, any_number));
  visit(field("link.other", &SavedLink::other, 0, any_number));
  visit(field("link.slot", &SavedLink::slot, 0, SLOTS - 1));
  visit(field("link.anchor_x", &SavedLink::anchor_x, 0, any_number));
  visit(field("link.anchor_y", &SavedLink::anchor_y, 0, any_number));
  visit(field("link.driven", &SavedLink::driven, 0, 1));
  visit(field("link.length", &SavedLink::length, 0, LONGEST_LINK));
  visit(field("link.target", &SavedLink::target, 0, LONGEST_LINK));
}

template <class Visit>
void for_each_genome_field(Visit visit) {
  visit(field("genome.id", &GenomeEntry::id, 1, any_number, Role::record));
  visit(field("genome.parent", &GenomeEntry::parent, 0, any_number, Role::record));
  visit(field("genome.origin_step", &GenomeEntry::origin_step, 0, any_number, Role::record));
  visit(field("genome.family", &GenomeEntry::family, TAG_FIRST_SPECIES, TAG_LAST_SPECIES,
              Role::record));
  visit(field("genome.length", &GenomeEntry::length, 1, LONGEST_GENOME));
}

template <class Visit>
void for_each_career_field(Visit visit) {
  visit(field("genome.cells_ever", &Career::ever, 0, largest_total, Role::record));
  visit(field("genome.last_death", &Career::last_death, 0, any_number, Role::record));
  visit(field("genome.grazed", &Career::grazed, 0, largest_total, Role::record));
  visit(field("genome.scavenged", &Career::scavenged, 0, largest_total, Role::record));
  visit(field("genome.hunted", &Career::hunted, 0, largest_total, Role::record));
}

template <class Visit>
void for_each_instruction_field(Visit visit) {
  visit(field("code.opcode", &Instruction::opcode, 0, OPCODES - 1));
  visit(field("code.slot", &Instruction::slot, 0, 255));
  visit(field("code.mode", &Instruction::mode, 0, 255));
  visit(field("code.source", &Instruction::source, 0, 255));
  visit(field("code.hormone", &Instruction::hormone, 0, 255));
  visit(field("code.first", &Instruction::first, 0, 255));
  visit(field("code.last", &Instruction::last, 0, 255));
  visit(field("code.flags", &Instruction::flags, 0, 255));
  visit(field("code.value", &Instruction::value, -LARGEST_CONSTANT, LARGEST_CONSTANT));
  visit(field("code.second", &Instruction::second, -LARGEST_CONSTANT, LARGEST_CONSTANT));
}

template <class Visit>
void for_each_migrant_field(Visit visit) {
  visit(field(with_default("migrant.own_id"), &Migrant::own_id, 1, any_number, Role::record));
  visit(field(with_default("migrant.id"), &Migrant::id, 1, any_number, Role::record));
  visit(field(with_default("migrant.parent"), &Migrant::parent, 0, any_number, Role::record));
}

template <class Visit>
void for_each_vent_field(Visit visit) {
  visit(field("vent.x", &Vent::x, 0, any_number));
  visit(field("vent.y", &Vent::y, 0, any_number));
  visit(field("vent.width", &Vent::width, 0, 16384));
  visit(field("vent.strength", &Vent::strength, 0, 10));
  visit(field("vent.grounded", &Vent::grounded, 0, 1));
  visit(field(with_default("vent.awaited"), &Vent::is_awaited, 0, 1));
}

/// Calls `visit(name, array, least, most)` for each array of the water that outlasts a step.
template <class AnyWater, class Visit>
void for_each_water_array(AnyWater& water, Visit visit) {
  visit("water.density", water.now[Water::density], -0.5, 0.5);
  visit("water.flow_x", water.now[Water::flow_x], -TOP_FLOW, TOP_FLOW);
  visit("water.flow_y", water.now[Water::flow_y], -TOP_FLOW, TOP_FLOW);
  visit("water.trace", water.now[Water::trace], 0, 0.1F);
  visit("water.stretch", water.now[Water::stretch], -0.1F, 0.1F);
  visit("water.shear", water.now[Water::shear], -0.1F, 0.1F);
  visit("water.give", water.give, 0, 1);
}

}  // namespace biotope::ocean
