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
