// What started this process, as its environment tells before MPI is joined.
#pragma once

namespace biotope::cluster {

/// Set in a process that is to work alone, whatever started it or its parent.
inline constexpr const char* alone_variable = "BIOTOPE_ALONE";

/// This process's place among those that Open MPI's mpirun started.
struct MpiLaunch {
  int rank = 0;
  int count = 1;
};
MpiLaunch launch();

/// If not, a script stands between mpirun and this process, and may go on to other commands.
bool is_started_by_mpirun_itself();

/// MPI can be joined once in each mpirun. Returns whether this is the rank's first claim to that.
bool claim_the_ranks();

/// Throws `InputError` under a launcher, such as srun, whose tasks would each do all of the work.
void refuse_other_launchers();

/// Unasked, mpirun ties a rank to one core or socket, as suits programs with one thread. This gives
/// it all the cores of its job. Call it before any thread starts.
void undo_default_binding();

}  // namespace biotope::cluster
