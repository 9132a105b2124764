// A beast's senses and its vote, as a script has them: the table `me`.
#pragma once

#include <biotope/behaviour.hpp>
#include <lua.hpp>

namespace biotope::herd::lua {

/// One call of `advise`. It has no senses while the script is only being loaded.
struct Call {
  Senses* senses = nullptr;
  Memory* memory = nullptr;
  Vote* vote = nullptr;
  bool has_voted = false;
};

/// Where an interpreter and its threads keep the call under way.
inline Call*& call_in(lua_State* state) { return *static_cast<Call**>(lua_getextraspace(state)); }

void push_me(lua_State* state);
/// `math.random`, from the world's streams.
int random(lua_State* state);

}  // namespace biotope::herd::lua
