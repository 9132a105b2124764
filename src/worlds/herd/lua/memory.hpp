// A beast's `memory` table is kept between steps as the Lua text that would build it again.
#pragma once

#include <lua.hpp>
#include <string>

namespace biotope::herd::lua {

void push_memory(lua_State* state, const std::string& text);

/// Raises a Lua error for what cannot be kept. An empty table gives no text.
std::string memory_text(lua_State* state, int table, std::size_t most_bytes);

}  // namespace biotope::herd::lua
