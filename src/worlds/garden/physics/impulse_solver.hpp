#pragma once

#include <span>

#include "garden/physics/bullet_body.hpp"

namespace biotope::garden {

/// Finds the impulses of muscles, stops and contacts, by projected Gauss-Seidel iteration.
///
/// Bullet's own solver walks a whole body once for each row. This one asks Bullet only once for how
/// each freedom answers an impulse, and combines the few answers that a row needs.
class ImpulseSolver {
 public:
  /// A part of a body that has been added, by the number that `add_body` gave.
  struct Side {
    std::size_t body;
    std::int32_t part;
  };
  /// The speed that a row aims at, and how far it gives way to each unit of impulse.
  struct Aim {
    double speed = 0;
    double softness = 0;
  };

  void clear();
  /// Its multibody must have just found its free velocities.
  std::size_t add_body(const GardenBody& body);
  /// Returns the row's number.
  std::size_t add_hinge_row(std::size_t body, std::size_t link, Aim aim, double least, double most);
  /// It pushes `one` along the normal. Contacts are numbered in the order in which they are added.
  void add_contact(Side one, std::optional<Side> other, const Vec& at, const Vec& normal, Aim aim,
                   double friction);
  void limit_hinge_row(std::size_t row, double most);

  /// Starts from no impulses, so it may be called again with other limits.
  void solve(std::size_t iterations);
  [[nodiscard]] double hinge_impulse(std::size_t row) const { return hinge_rows_[row].impulse; }
  [[nodiscard]] double hinge_rate(std::size_t row) const;
  /// On its first side.
  [[nodiscard]] Vec contact_impulse(std::size_t contact) const;
  /// Hands the new velocities to the multibodies.
  void apply();

 private:
  /// A body's freedoms are its spin, its velocity and its hinges.
  struct Freedoms {
    const GardenBody* body;
    std::size_t first;  ///< In `velocities_`.
    std::size_t count;
    std::size_t responses;  ///< Where its square matrix starts in `responses_`.
  };
  struct Lever {
    std::size_t freedom;
    double length;
  };
  /// How one body's velocities change with a unit of a row's impulse.
  struct Response {
    std::size_t first = 0;
    std::size_t count = 0;
    std::size_t numbers = 0;  ///< In `responses_`.
  };
  struct Row {
    std::size_t first_lever = 0;
    std::size_t end_lever = 0;
    std::array<Response, 2> responses{};
    Aim aim;
    double mass = 0;
    double least = 0;
    double most = 0;
    double impulse = 0;
  };
  struct ContactRows {
    Side one;
    std::optional<Side> other;
    Vec at;
    std::array<Vec, 3> directions;  ///< The normal, then those of friction.
    double friction;
    std::array<Row, 3> rows{};
    bool has_friction_rows = false;  ///< They are made once it presses, as most never do.
  };

  void add_levers(Side side, const Vec& at, const Vec& direction, Response& response);
  void make_row(ContactRows& contact, std::size_t number);
  void find_mass(Row& row) const;
  [[nodiscard]] double wanted_impulse(const Row& row) const;
  /// Each returns the change of speed that it made.
  double set_impulse(Row& row, double impulse);
  double solve_row(Row& row);
  double solve_friction(ContactRows& contact);

  std::vector<Freedoms> bodies_;
  std::vector<double> free_velocities_;
  std::vector<double> velocities_;
  std::vector<double> responses_;
  std::vector<Lever> levers_;
  std::vector<Row> hinge_rows_;
  std::vector<ContactRows> contacts_;
  std::vector<double> unit_impulse_;
  btAlignedObjectArray<btScalar> scratch_numbers_;
  btAlignedObjectArray<btVector3> scratch_vectors_;
};

}  // namespace biotope::garden
