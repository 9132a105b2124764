#include "garden/geometry/boxes.hpp"

#include <BulletCollision/CollisionDispatch/btBoxBoxDetector.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>

#include <algorithm>

namespace biotope::garden {
namespace {

class ContactCollector final : public btDiscreteCollisionDetectorInterface::Result {
 public:
  ContactCollector(BoxContact& contact, double margin) : contact_(contact), margin_(margin) {}

  void setShapeIdentifiersA(int /*part*/, int /*index*/) override {}
  void setShapeIdentifiersB(int /*part*/, int /*index*/) override {}
  void addContactPoint(const Vec& normal, const Vec& at, double depth) override {
    if (contact_.count == std::ssize(contact_.spots)) return;
    contact_.normal = normal;
    contact_.spots[contact_.count++] = {at, depth + margin_};
  }

 private:
  BoxContact& contact_;
  double margin_;
};

}  // namespace

Bounds Solid::bounds() const {
  const Vec reach = pose.getBasis().absolute() * half;
  return {centre() - reach, centre() + reach};
}

bool Solid::holds(const Vec& point) const {
  const Vec local = pose.invXform(point).absolute();
  return local.x() < half.x() && local.y() < half.y() && local.z() < half.z();
}

std::optional<double> Solid::entry(const Vec& from, const Vec& direction) const {
  const Vec start = pose.invXform(from);
  const Vec along = direction * pose.getBasis();
  double first = 0;
  double last = 1e30;
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(along[axis]) < 1e-12) {
      if (std::abs(start[axis]) > half[axis]) return std::nullopt;
      continue;
    }
    const double side = std::copysign(half[axis], along[axis]);
    first = std::max(first, (-side - start[axis]) / along[axis]);
    last = std::min(last, (side - start[axis]) / along[axis]);
  }
  return first <= last ? std::optional(first) : std::nullopt;
}

// Boxes are apart if, and only if, a face of one or an edge of each gives an axis that parts them.
bool overlap(const Solid& one, const Solid& other, double depth) {
  const Vec first = one.half - Vec(depth, depth, depth) / 2;
  const Vec second = other.half - Vec(depth, depth, depth) / 2;
  const btMatrix3x3 turn = one.pose.getBasis().transposeTimes(other.pose.getBasis());
  const Vec way = one.pose.invXform(other.centre());
  const auto parts_them = [&](const Vec& axis) {
    return std::abs(way.dot(axis)) >
           first.dot(axis.absolute()) + second.dot((axis * turn).absolute()) + 1e-12;
  };
  const btMatrix3x3& own = btMatrix3x3::getIdentity();
  for (int axis = 0; axis < 3; ++axis) {
    if (parts_them(own[axis]) || parts_them(turn.getColumn(axis))) return false;
  }
  for (int pair = 0; pair < 9; ++pair) {
    if (parts_them(own[pair / 3].cross(turn.getColumn(pair % 3)))) return false;
  }
  return true;
}

BoxContact contact_between(const Solid& one, const Solid& other, double margin) {
  // Bullet's detector sees only overlaps, so each box is enlarged by half of the margin.
  const Vec padding = Vec(margin, margin, margin) / 2;
  const btBoxShape first(one.half + padding);
  const btBoxShape second(other.half + padding);
  btDiscreteCollisionDetectorInterface::ClosestPointInput input;
  input.m_transformA = one.pose;
  input.m_transformB = other.pose;
  BoxContact contact;
  ContactCollector collector(contact, margin);
  btBoxBoxDetector(&first, &second).getClosestPoints(input, collector, nullptr);
  return contact;
}

}  // namespace biotope::garden
