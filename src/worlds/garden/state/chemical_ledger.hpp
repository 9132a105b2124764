#pragma once

#include "garden/parameters.hpp"

namespace biotope::garden {

/// The ways in which a chemical enters or leaves the world. Saved by number.
enum class Account : std::uint8_t { placed, reactions, upkeep, growth, motion, rot, renewal };
inline constexpr std::size_t account_count = 7;

/// What has come (above 0) and gone. Its balance must be what the parts and the soil hold.
struct GardenLedger {
  std::array<Stock, account_count> accounts{};
  double joules = 0;

  Stock& operator[](Account account) { return accounts[static_cast<std::size_t>(account)]; }
  const Stock& operator[](Account account) const {
    return accounts[static_cast<std::size_t>(account)];
  }
  void enter(Account account, const Stock& stock, double sign) {
    for (const Chemical chemical : chemicals) (*this)[account][chemical] += sign * stock[chemical];
  }
  /// Moves all of the other's entries here.
  void absorb(GardenLedger& other) {
    for (std::size_t account = 0; account < account_count; ++account)
      enter(static_cast<Account>(account), other.accounts[account], 1);
    joules += other.joules;
    other = {};
  }
};

}  // namespace biotope::garden
