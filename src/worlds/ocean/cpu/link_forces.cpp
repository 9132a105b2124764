#include "ocean/cpu/phases.hpp"

namespace biotope::ocean {
namespace {

LinkEnd end_at(const Bodies& bodies, u32 row) {
  return {bodies.place(row), bodies.velocity(row), bodies.mass[row],
          static_cast<float>(bodies.vitals[row].links)};
}

Shove operator+(Shove a, Shove b) { return {a.x + b.x, a.y + b.y}; }
Shove operator-(Shove a, Shove b) { return {a.x - b.x, a.y - b.y}; }

}  // namespace

void pull_links(Sea& sea, Tile& tile) {
  const Laws laws = sea.laws;
  Bodies& bodies = sea.bodies;
  const WaterView water = sea.water.view();
  constexpr std::size_t look_ahead = 8;
  for (std::size_t index = 0; index < tile.links.size(); ++index) {
    if (index + look_ahead < tile.links.size())
      __builtin_prefetch(&sea.links[tile.links[index + look_ahead]]);
    Link& link = sea.links[tile.links[index]];
    if (link.owner == NO_HANDLE) continue;
    const bool anchored = link.other == NO_HANDLE;
    const LinkEnd owner = end_at(bodies, link.owner_row);
    const LinkEnd other =
        anchored ? LinkEnd{link.anchor, {0, 0}, 0, 1} : end_at(bodies, link.other_row);
    const Axis axis = axis_between(&laws, owner.at, other.at);
    LinkPull pulled = pull(&laws, water, &link, owner, other, axis);
    if (pulled.broken) {
      tile.broken_links.push_back(tile.links[index]);
      continue;
    }
    link.length = pulled.length;
    if (sea.water.moves()) tile.add_to_water(sea.water, pulled.node, pulled.on_water, pulled.load);
    if (anchored) {
      tile.add_to_body(bodies, link.owner_row, pulled.on_owner);
      continue;
    }

    const Vitals& taker = bodies.vitals[link.owner_row];
    const Vitals& giver = bodies.vitals[link.other_row];
    if (giver.first_link != NO_HANDLE) {
      const Link& next = sea.links[giver.first_link];
      const Straightening bend =
          straighten(&laws, axis, axis_between(&laws, other.at, sea.far_end(next)));
      pulled.on_owner = pulled.on_owner + bend.on_first;
      pulled.on_other = pulled.on_other - bend.on_first - bend.on_last;
      if (next.other != NO_HANDLE) tile.add_to_body(bodies, next.other_row, bend.on_last);
    }
    const i32 carried =
        bodies.tag[link.owner_row] != bodies.tag[link.other_row]
            ? 0
            : carried_energy(&laws, bodies.energy[link.other_row], giver.links,
                             taker.capacity - bodies.energy[link.owner_row], taker.links);
    tile.add_to_body(bodies, link.owner_row, pulled.on_owner, carried);
    tile.add_to_body(bodies, link.other_row, pulled.on_other, -carried);
  }
}

}  // namespace biotope::ocean
