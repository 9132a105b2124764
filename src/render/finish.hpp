#pragma once

namespace biotope {

/// A quick picture of a diorama has jagged edges, and takes a software driver half the time.
enum class Finish { fine, quick };

}  // namespace biotope
