// All of the library. docs/reference/cpp-library.md is the guide.
#pragma once

#include <biotope/behaviour.hpp>
#include <biotope/model.hpp>
#include <biotope/program.hpp>
#include <biotope/table.hpp>
#include <biotope/values.hpp>
#include <biotope/world.hpp>
