#include <algorithm>

#include "garden/step/growth.hpp"
#include "garden/step/phases.hpp"

namespace biotope::garden {
namespace {

const Vec leftward{1, 0, 0};
const Vec forward{0, 0, 1};

/// Bends it toward the light, then rolls its top toward the sky.
void apply_tropisms(const GardenState& state, const GardenBody& body, const Rule& rule, Part& bud,
                    RandomStream& random) {
  const Part& parent = body.parts[bud.parent];
  const Rotation frame = parent.solid.pose.getRotation();
  Rotation turn = frame * bud.turn;
  if (rule.sunward > 0) {
    const Vec front = quatRotate(turn, forward);
    const Vec from = parent.solid.at(bud.anchor) + front * bud.size.z();
    const Vec wanted = front + toward_the_light(state, body, from, &parent, random) * rule.sunward;
    if (wanted.length2() > 1e-12) turn = shortestArcQuat(front, wanted.normalized()) * turn;
  }
  const Vec sky = quatRotate(turn.inverse(), up);
  turn *= Rotation(forward, rule.level * std::atan2(-sky.x(), sky.y()));
  bud.turn = (frame.inverse() * turn).normalized();
}

Hinge hinge_for(const GardenBody& body, const Part& bud, const GardenLaws& laws) {
  if (body.form == BodyForm::plant && body.hinges() + 1 >= laws.plant_clusters) return Hinge::none;
  const Hinge hinge = bud.tissue().hinge;
  if (hinge != Hinge::alternate) return hinge;
  return body.parts[bud.parent].hinge == Hinge::yaw ? Hinge::pitch : Hinge::yaw;
}

}  // namespace

void seat(Part& part, Face face, double along) {
  const std::array<Vec, 6> anchors = {
      {{0, 0, 1}, {0, 0, -1}, {1, 0, along}, {-1, 0, along}, {0, 1, along}, {0, -1, along}}};
  const std::array<Rotation, 6> turns = {
      {{up, 0}, {up, pi}, {up, pi / 2}, {up, -pi / 2}, {leftward, -pi / 2}, {leftward, pi / 2}}};
  part.anchor = anchors[static_cast<std::size_t>(face)];
  part.turn = turns[static_cast<std::size_t>(face)];
}

Face face_under(const Part& part) {
  const Vec& anchor = part.anchor;
  if (anchor.x() != 0) return anchor.x() > 0 ? Face::left : Face::right;
  if (anchor.y() != 0) return anchor.y() > 0 ? Face::top : Face::bottom;
  return anchor.z() > 0 ? Face::front : Face::back;
}

std::int32_t counterpart(const GardenGenome& old, std::int32_t rule, const GardenGenome& genome) {
  if (rule >= std::ssize(old.rules)) return none;
  const Rule& before = old.rules[rule];
  const auto is_alike = [&](const GardenGenome& owner, const Rule& other) {
    return other.action == Action::bud && other.face == before.face &&
           owner.tissues[other.tissue].name == old.tissues[before.tissue].name &&
           owner.tissues[other.into].name == old.tissues[before.into].name;
  };
  auto earlier = std::count_if(old.rules.begin(), old.rules.begin() + rule,
                               [&](const Rule& other) { return is_alike(old, other); });
  for (std::int32_t number = 0; number < std::ssize(genome.rules); ++number) {
    if (is_alike(genome, genome.rules[number]) && earlier-- == 0) return number;
  }
  return none;
}

void reflect(Part& part) {
  part.is_mirrored = !part.is_mirrored;
  part.anchor.setX(-part.anchor.x());
  part.turn = {part.turn.x(), -part.turn.y(), -part.turn.z(), part.turn.w()};
}

Part bud_of(const GardenState& state, const GardenBody& body, std::int32_t parent,
            std::int32_t rule, bool is_twin, RandomStream& random) {
  const Part& parent_part = body.parts[parent];
  const Rule& bud_rule = parent_part.strain->genome.rules[rule];
  Part bud;
  bud.parent = parent;
  bud.strain = parent_part.strain;
  bud.tissue_number = static_cast<std::uint32_t>(bud_rule.into);
  bud.kind = bud.tissue().kind;
  bud.rule = rule;
  bud.size = Vec(1, 1, 1) * bud.tissue().size;
  bud.hinge = hinge_for(body, bud, state.laws);
  bud.stop = bud.tissue().stop;
  seat(bud, bud_rule.face, bud_rule.along);
  bud.turn *= Rotation(up, bud_rule.yaw + bud_rule.jitter * random.bell());
  bud.turn *= Rotation(-leftward, bud_rule.pitch + bud_rule.jitter * random.bell());
  bud.turn *= Rotation(forward, bud_rule.roll + bud_rule.jitter * random.bell());
  if (parent_part.is_mirrored != is_twin) reflect(bud);
  if (bud_rule.sunward > 0 || bud_rule.level > 0)
    apply_tropisms(state, body, bud_rule, bud, random);
  return bud;
}

}  // namespace biotope::garden
