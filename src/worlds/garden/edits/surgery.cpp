#include "garden/edits/surgery.hpp"

#include <algorithm>

#include "core/spelling.hpp"
#include "core/text.hpp"
#include "garden/life/budding.hpp"
#include "garden/life/withering.hpp"

namespace biotope::garden {
namespace {

constexpr std::uint32_t steps_of_a_push = 30;

Address part_at(const Plot& plot, const Settings& values, std::string_view key) {
  const std::optional<Address> address = plot.find_part(values.whole(key));
  if (!address)
    throw InputError(values.origin(key), fmt::format("there is no part {}.", values.whole(key)));
  return *address;
}

Address living_part_at(const Plot& plot, const Settings& values, std::string_view key) {
  const Address address = part_at(plot, values, key);
  if (plot.bodies[address.body].is_alive()) return address;
  throw InputError(values.origin(key), fmt::format("part {} is not alive.", values.whole(key)));
}

Address part_named(const Plot& plot, const Settings& values, std::string_view body_key,
                   const std::string& tissue_key) {
  const std::string& name = values.text(body_key);
  auto body = std::ranges::find_if(
      plot.bodies, [&](const Body& one) { return one.is_alive() && one.name == name; });
  if (body == plot.bodies.end()) {
    body = std::ranges::find_if(plot.bodies, [&](const Body& one) {
      return one.is_alive() && folded(one.name) == folded(name);
    });
  }
  if (body == plot.bodies.end())
    throw InputError(values.origin(body_key),
                     fmt::format("nothing alive is named '{}'.", excerpt(name)));
  const std::string tissue = folded(trimmed(values.text(tissue_key)));
  const std::int64_t wanted = values.whole(tissue_key + "_number");
  std::int64_t found = 0;
  for (std::int32_t part = 0; part < std::ssize(body->parts); ++part) {
    if (folded(body->parts[part].tissue().name) == folded(tissue) && ++found == wanted)
      return {static_cast<std::size_t>(body - plot.bodies.begin()), part};
  }
  throw InputError(values.origin(tissue_key),
                   fmt::format("'{}' has {} parts of the tissue '{}', and so no number {}.",
                               excerpt(name), found, excerpt(tissue), wanted));
}

void check_graft(const Plot& plot, Address limb, Address site, const Origin& origin) {
  const Body& donor = plot.bodies[limb.body];
  const Body& host = plot.bodies[site.body];
  const std::vector<bool> moves = donor.limb(limb.part);
  const Kingdom kingdom = host.genome().kingdom;
  const std::size_t most = plot.laws.of(kingdom).parts;
  if (limb.part == 0)
    throw InputError(origin,
                     "an organism's first part cannot be grafted. Take one that hangs from it.");
  if (donor.genome().kingdom != kingdom)
    throw InputError(origin, "a graft between a plant and an animal does not take.");
  if (host.form == Form::seed)
    throw InputError(origin, "a seed takes no graft until it has rooted.");
  if (&donor == &host && moves[site.part])
    throw InputError(origin, "a limb cannot be grafted onto itself.");
  if (&donor != &host && host.parts.size() + std::ranges::count(moves, true) > most)
    throw InputError(origin, fmt::format("the host would have more than its {} parts.", most));
}

/// The limb keeps its bend, which is how it stood to the face that it grew from.
void move_limb(Plot& plot, Address from, Address site, const Settings& values) {
  check_graft(plot, from, site, values.origin("onto"));
  Body& host = plot.bodies[site.body];
  const std::uint64_t site_id = host.parts[site.part].id;
  std::vector<Part> limb = cut(plot.bodies[from.body], from.part, plot.laws);
  const std::int32_t parent = plot.find_part(site_id).value_or(site).part;

  Part& top = limb.front();
  const auto face = static_cast<Face>(place_of(values.text("face"), face_words));
  const Face old_face = face_under(top);
  const auto is_a_side = [](Face which) { return which == Face::left || which == Face::right; };
  if (is_a_side(face) && is_a_side(old_face) && face != old_face)
    std::ranges::for_each(limb, reflect);
  Part square;
  seat(square, face_under(top), 0);
  const Turn bend = square.turn.inverse() * top.turn;
  seat(top, face, values.number("along"));
  top.turn = (top.turn * bend).normalized();
  top.rule = none;

  const auto first = static_cast<std::int32_t>(host.parts.size());
  for (Part& part : limb) {
    part.parent = part.parent == none ? parent : part.parent + first;
    if (host.form == Form::plant && host.hinges() + 1 >= plot.laws.plant_clusters) weld(part);
    host.parts.push_back(std::move(part));
  }
  reshape(host, plot.laws);
  if (host.form == Form::animal) host.wake();
}

}  // namespace

void graft(Plot& plot, const Edit& edit) {
  move_limb(plot, living_part_at(plot, edit.values, "limb"),
            living_part_at(plot, edit.values, "onto"), edit.values);
}

void transplant(Plot& plot, const Edit& edit) {
  move_limb(plot, part_named(plot, edit.values, "from", "limb"),
            part_named(plot, edit.values, "to", "onto"), edit.values);
}

void prune(Plot& plot, const Edit& edit) {
  const Address address = living_part_at(plot, edit.values, "part");
  drop(plot, plot.bodies[address.body], address.part);
}

void push(Plot& plot, const Edit& edit) {
  const Address address = part_at(plot, edit.values, "part");
  Body& body = plot.bodies[address.body];
  if (body.form == Form::roof)
    throw InputError(edit.values.origin("part"), "a roof does not move.");
  const Point velocity = edit.values.point("velocity");
  body.pushed_part = body.parts[address.part].id;
  body.push = Vec(velocity.x, edit.values.number("lift"), velocity.y) *
              (body.mass() / (steps_of_a_push * step_seconds));
  body.push_steps = steps_of_a_push;
  body.wake();
}

void rewrite(Plot& plot, const Edit& edit) {
  Body& body = plot.bodies[living_part_at(plot, edit.values, "part").body];
  const Attachment& file = edit.files.at(edit.values.text("genome"));
  Genome genome = parse_genome(file);
  const Strain* old = body.strain();
  if (genome.kingdom != old->genome.kingdom)
    throw InputError({file.origin}, "a living organism cannot change its kingdom.");
  const auto number_of = [&](const Part& part) {
    return static_cast<std::size_t>(
        std::ranges::find(genome.tissues, part.tissue().name, &Tissue::name) -
        genome.tissues.begin());
  };
  std::vector<std::size_t> numbers;
  for (const Part& part : body.parts) {
    numbers.push_back(number_of(part));
    if (part.strain != old || numbers.back() < genome.tissues.size()) continue;
    throw InputError({file.origin}, fmt::format("this body has parts of the tissue '{}', which the "
                                                "genome lacks. Prune them, or plant it anew.",
                                                part.tissue().name));
  }

  const Strain* strain = plot.pool.add(std::move(genome), old, plot.step);
  if (strain == old) return;
  plot.pool.count_birth(strain);
  plot.pool.count_death(old, plot.step);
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
  reshape(body, plot.laws);
  for (Part& part : body.parts) spill(part, plot.ledger);
}

void remove_bodies(Plot& plot, const Edit& edit) {
  for (const Thing& thing :
       parse_things(edit.values.text("things"), edit.values.origin("things"))) {
    const std::optional<Address> address = plot.find_part(thing.id);
    if (!address) continue;
    Body& body = plot.bodies[address->body];
    const Bounds around = body.bounds.widened(0.1);
    for (Body& other : plot.bodies) {
      if (other.is_soft() && other.bounds.meets(around)) other.wake();
    }
    plot.remove(body);
  }
}

}  // namespace biotope::garden
