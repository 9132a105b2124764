#pragma once

#include <string>
#include <vector>

#include "store/run_folder.hpp"

namespace biotope {

/// Makes the folder `to`, which the caller has locked, hold the log of `from` and just these of its
/// snapshots. They share their space on disk where they can. If room runs out, `to` stays as it
/// was.
void copy_run(const RunPaths& from, const RunPaths& to, const std::vector<std::string>& snapshots);

}  // namespace biotope
