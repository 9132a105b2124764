#include "garden/geometry/solid.hpp"

#include <BulletCollision/CollisionDispatch/btBoxBoxDetector.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>

#include <algorithm>

namespace biotope::garden {
namespace {

class Collector final : public btDiscreteCollisionDetectorInterface::Result {
 public:
  Collector(Meeting& meeting, double margin) : meeting_(meeting), margin_(margin) {}

  void setShapeIdentifiersA(int /*part*/, int /*index*/) override {}
  void setShapeIdentifiersB(int /*part*/, int /*index*/) override {}
  void addContactPoint(const Vec& normal, const Vec& at, double depth) override {
    if (meeting_.count == std::ssize(meeting_.spots)) return;
    meeting_.normal = normal;
    meeting_.spots[meeting_.count++] = {at, depth + margin_};
  }

 private:
  Meeting& meeting_;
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

Meeting meeting_of(const Solid& one, const Solid& other, double margin) {
  // Bullet's detector sees only overlaps, so each box swells by half of the margin.
  const Vec swelling = Vec(margin, margin, margin) / 2;
  const btBoxShape first(one.half + swelling);
  const btBoxShape second(other.half + swelling);
  btDiscreteCollisionDetectorInterface::ClosestPointInput input;
  input.m_transformA = one.pose;
  input.m_transformB = other.pose;
  Meeting meeting;
  Collector collector(meeting, margin);
  btBoxBoxDetector(&first, &second).getClosestPoints(input, collector, nullptr);
  return meeting;
}

}  // namespace biotope::garden
