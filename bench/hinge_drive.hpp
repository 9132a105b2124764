#pragma once

#include <BulletDynamics/Featherstone/btMultiBodyJointMotor.h>

namespace biotope::bench {

/// The garden's implicit spring and damper on a hinge, as a constraint for Bullet's own solver.
class Drive final : public btMultiBodyJointMotor {
 public:
  Drive(btMultiBody* body, int link) : btMultiBodyJointMotor(body, link, 0, 0) {}

  /// `error` is the target less the angle.
  void aim(double error, double stiffness, double damping, double most_torque, double seconds) {
    const double resistance = seconds * stiffness + damping;
    softness_ = 1 / (seconds * resistance);
    setVelocityTarget(stiffness * error / resistance);
    setMaxAppliedImpulse(seconds * most_torque);
  }

  void createConstraintRows(btMultiBodyConstraintArray& rows, btMultiBodyJacobianData& data,
                            const btContactSolverInfo& info) override {
    internalSetAppliedImpulse(0, 0);
    const int first = rows.size();
    btMultiBodyJointMotor::createConstraintRows(rows, data, info);
    for (int place = first; place < rows.size(); ++place) {
      btMultiBodySolverConstraint& row = rows[place];
      const double share = 1 / (1 + softness_ * row.m_jacDiagABInv);
      row.m_rhs *= share;
      row.m_jacDiagABInv *= share;
      row.m_cfm = softness_ * row.m_jacDiagABInv;
    }
  }

 private:
  double softness_ = 0;
};

}  // namespace biotope::bench
