// What one call of a script may use, and what it has used.
#pragma once

#include <cstdint>
#include <lua.hpp>
#include <map>

#include "herd/behaviours/registry.hpp"

namespace biotope::herd::lua {

/// Allocates an interpreter's memory, and counts its work in instructions. The count follows from
/// the script alone, and never from the clock, from addresses or from the calls that came before.
class ScriptBudget {
 public:
  explicit ScriptBudget(const ScriptLimits& limits) : limits_(limits) {}

  static ScriptBudget& of(lua_State* state);
  /// A `lua_Alloc`, with the budget as its first argument.
  static void* allocate(void* budget, void* block, std::size_t old_size, std::size_t size);

  /// The strings that are there by now, which are the script's own, count in every call.
  void finish_loading() { longest_constant_ = longest_; }
  void start_call(lua_State* thread);
  /// For work that is done in C. Raises a Lua error once the call is over its limit.
  void charge(lua_State* state, std::size_t instructions);

  /// Why a call ran out of memory.
  [[nodiscard]] std::string memory_error_text() const;

  /// Tables and functions that were made later have higher numbers.
  static std::uint64_t serial_of(lua_State* state, int index);
  /// Counts tables and functions from 1, in the order in which this call first asks about them.
  std::size_t number_of(lua_State* state, int index);

 private:
  static void count_instructions(lua_State* state, lua_Debug* frame);
  bool grant(std::size_t old_size, std::size_t size);
  [[nodiscard]] bool has_asked_too_much() const;

  ScriptLimits limits_;
  std::size_t spent_ = 0;
  std::size_t longest_ = 0;  ///< In bytes, of the strings and lists of arguments in this call.
  std::size_t longest_constant_ = 0;
  std::size_t held_ = 0;
  std::size_t asked_ = 0;
  std::uint64_t serial_ = 0;
  std::map<std::uint64_t, std::size_t> numbers_;
};

}  // namespace biotope::herd::lua
