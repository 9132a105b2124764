#pragma once

#include "arguments.hpp"

/// One function for each command. Each returns the exit status, or throws.
namespace biotope::cli {

int run(const Arguments& arguments);
int resume(const Arguments& arguments);
int sweep(const Arguments& arguments);
int view(const Arguments& arguments);
int check(const Arguments& arguments);
int inspect(const Arguments& arguments);
int render(const Arguments& arguments);
int report_run(const Arguments& arguments);
int share_page(const Arguments& arguments);
int export_data(const Arguments& arguments);
int portrait(const Arguments& arguments);
int forms(const Arguments& arguments);
int film(const Arguments& arguments);
int compete(const Arguments& arguments);
int explain(const Arguments& arguments);
int list_or_check_devices(const Arguments& arguments);
int bench(const Arguments& arguments);

int list(const Arguments& arguments);
int show(const Arguments& arguments);
int devices(const Arguments& arguments);

// render_request.cpp
/// What `render` was asked to show. Throws `InputError` for an option that does not suit the world.
SceneRequest render_request(const Arguments& arguments, const LoadedWorld& loaded);

/// Counted from 1. Throws `InputError` if there is no such island.
void show_island(std::int64_t number, const LoadedWorld& loaded);

}  // namespace biotope::cli
