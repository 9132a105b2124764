#include <algorithm>

#include "core/text/normalisation.hpp"
#include "core/text/strings.hpp"
#include "garden/edits/edits.hpp"
#include "garden/step/growth.hpp"
#include "garden/step/phases.hpp"

namespace biotope::garden {
namespace {

constexpr std::uint32_t steps_of_a_push = 30;

Address part_at(const GardenState& state, const Settings& values, std::string_view key) {
  const std::optional<Address> address = state.find_part(values.whole(key));
  if (!address)
    throw InputError(values.origin(key), fmt::format("there is no part {}.", values.whole(key)));
  return *address;
}

Address living_part_at(const GardenState& state, const Settings& values, std::string_view key) {
  const Address address = part_at(state, values, key);
  if (state.bodies[address.body].is_alive()) return address;
  throw InputError(values.origin(key), fmt::format("part {} is not alive.", values.whole(key)));
}

Address part_named(const GardenState& state, const Settings& values, std::string_view body_key,
                   const std::string& tissue_key) {
  const std::string& name = values.text(body_key);
  auto body = std::ranges::find_if(
      state.bodies, [&](const GardenBody& one) { return one.is_alive() && one.name == name; });
  if (body == state.bodies.end()) {
    body = std::ranges::find_if(state.bodies, [&](const GardenBody& one) {
      return one.is_alive() && folded(one.name) == folded(name);
    });
  }
  if (body == state.bodies.end())
    throw InputError(values.origin(body_key),
                     fmt::format("nothing alive is named '{}'.", excerpt(name)));
  const std::string tissue = folded(trimmed(values.text(tissue_key)));
  const std::int64_t wanted = values.whole(tissue_key + "_number");
  std::int64_t found = 0;
  for (std::int32_t part = 0; part < std::ssize(body->parts); ++part) {
    if (folded(body->parts[part].tissue().name) == folded(tissue) && ++found == wanted)
      return {static_cast<std::size_t>(body - state.bodies.begin()), part};
  }
  throw InputError(values.origin(tissue_key),
                   fmt::format("'{}' has {} parts of the tissue '{}', and so no number {}.",
                               excerpt(name), found, excerpt(tissue), wanted));
}

void check_graft(const GardenState& state, Address limb, Address site, const Origin& origin) {
  const GardenBody& donor = state.bodies[limb.body];
  const GardenBody& host = state.bodies[site.body];
  const std::vector<bool> moves = donor.limb(limb.part);
  const Kingdom kingdom = host.genome().kingdom;
  const std::size_t most = state.laws.of(kingdom).parts;
  if (limb.part == 0)
    throw InputError(origin,
                     "an organism's first part cannot be grafted. Take one that hangs from it.");
  if (donor.genome().kingdom != kingdom)
    throw InputError(origin, "a graft between a plant and an animal does not take.");
  if (host.form == BodyForm::seed)
    throw InputError(origin, "a seed takes no graft until it has rooted.");
  if (&donor == &host && moves[site.part])
    throw InputError(origin, "a limb cannot be grafted onto itself.");
  if (&donor != &host && host.parts.size() + std::ranges::count(moves, true) > most)
    throw InputError(origin, fmt::format("the host would have more than its {} parts.", most));
}

/// The limb keeps its bend, which is how it stood to the face that it grew from.
void move_limb(GardenState& state, Address from, Address site, const Settings& values) {
  check_graft(state, from, site, values.origin("onto"));
  GardenBody& host = state.bodies[site.body];
  const std::uint64_t site_id = host.parts[site.part].id;
  std::vector<Part> limb = cut(state.bodies[from.body], from.part, state.laws);
  const std::int32_t parent = state.find_part(site_id).value_or(site).part;

  Part& top = limb.front();
  const auto face = choice_of<Face>(values, "face", face_words);
  const Face old_face = face_under(top);
  const auto is_a_side = [](Face which) { return which == Face::left || which == Face::right; };
  if (is_a_side(face) && is_a_side(old_face) && face != old_face)
    std::ranges::for_each(limb, reflect);
  Part square;
  seat(square, face_under(top), 0);
  const Rotation bend = square.turn.inverse() * top.turn;
  seat(top, face, values.number("along"));
  top.turn = (top.turn * bend).normalized();
  top.rule = none;

  const auto first = static_cast<std::int32_t>(host.parts.size());
  for (Part& part : limb) {
    part.parent = part.parent == none ? parent : part.parent + first;
    if (host.form == BodyForm::plant && host.hinges() + 1 >= state.laws.plant_clusters) weld(part);
    host.parts.push_back(std::move(part));
  }
  reshape(host, state.laws);
  if (host.form == BodyForm::animal) host.wake();
}

}  // namespace

void graft(GardenState& state, const Edit& edit) {
  move_limb(state, living_part_at(state, edit.values, "limb"),
            living_part_at(state, edit.values, "onto"), edit.values);
}

void transplant(GardenState& state, const Edit& edit) {
  move_limb(state, part_named(state, edit.values, "from", "limb"),
            part_named(state, edit.values, "to", "onto"), edit.values);
}

void prune(GardenState& state, const Edit& edit) {
  const Address address = living_part_at(state, edit.values, "part");
  drop(state, state.bodies[address.body], address.part);
}

void push(GardenState& state, const Edit& edit) {
  const Address address = part_at(state, edit.values, "part");
  GardenBody& body = state.bodies[address.body];
  if (body.form == BodyForm::roof)
    throw InputError(edit.values.origin("part"), "a roof does not move.");
  const Point velocity = edit.values.point("velocity");
  body.pushed_part = body.parts[address.part].id;
  body.push = Vec(velocity.x, edit.values.number("lift"), velocity.y) *
              (body.mass() / (steps_of_a_push * step_seconds));
  body.push_steps = steps_of_a_push;
  body.wake();
}

void rewrite(GardenState& state, const Edit& edit) {
  GardenBody& body = state.bodies[living_part_at(state, edit.values, "part").body];
  const Attachment& file = edit.files.at(edit.values.text("genome"));
  GardenGenome genome = parse_genome(file);
  const GardenStrain* old = body.strain();
  if (genome.kingdom != old->genome.kingdom)
    throw InputError({file.origin}, "a living organism cannot change its kingdom.");
  const Words tissues = names_of(genome.tissues);
  std::vector<std::size_t> numbers;
  for (const Part& part : body.parts) {
    numbers.push_back(place_of(part.tissue().name, tissues));
    if (part.strain != old || numbers.back() < genome.tissues.size()) continue;
    throw InputError({file.origin}, fmt::format("this body has parts of the tissue '{}', which the "
                                                "genome lacks. Prune them, or plant it anew.",
                                                part.tissue().name));
  }

  const GardenStrain* strain = state.pool.add(std::move(genome), old, state.step);
  if (strain == old) return;
  state.pool.count_birth(strain);
  state.pool.count_death(old, state.step);
  if (body.name == old->genome.species) body.name = strain->genome.species;
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    Part& part = body.parts[at];
    if (part.strain != old) continue;
    part.strain = strain;
    part.tissue_number = static_cast<std::uint32_t>(numbers[at]);
    part.stop = part.tissue().stop;
    part.signals.clear();
  }
  for (Part& part : body.parts) {
    if (part.rule != none && body.parts[part.parent].strain == strain)
      part.rule = counterpart(old->genome, part.rule, strain->genome);
  }
  reshape(body, state.laws);
  for (Part& part : body.parts) spill(part, state.ledger);
}

void remove_bodies(GardenState& state, const Edit& edit) {
  for (const ObjectId& object :
       parse_objects(edit.values.text("things"), edit.values.origin("things"))) {
    const std::optional<Address> address = state.find_part(object.id);
    if (!address) continue;
    GardenBody& body = state.bodies[address->body];
    const Bounds around = body.bounds.widened(0.1);
    for (GardenBody& other : state.bodies) {
      if (other.is_soft() && other.bounds.meets(around)) other.wake();
    }
    state.remove(body);
  }
}

}  // namespace biotope::garden
