// Loaded with LD_PRELOAD, it makes a process pass for one on a node of a cluster:
//   NODE_NAME=NAME      it has that host name, and its files lie on NFS with locks that no other
//                       process sees;
//   SAME_THREAD_IDS=1   its thread has the id that every other has, and it is slow to sync a file;
//   NODE_CORES=N        its machine has that many cores, of which it may use those that it has;
//   NODE_ROOT=FOLDER    its control groups are those below that folder.
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/sysinfo.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <string>

/// The function that this file's own of that name hides.
#define NEXT(name) reinterpret_cast<decltype(&name)>(dlsym(RTLD_NEXT, #name))

namespace {

const char* node_name() { return std::getenv("NODE_NAME"); }
bool has_same_thread_ids() { return std::getenv("SAME_THREAD_IDS") != nullptr; }

}  // namespace

int gethostname(char* name, size_t len) noexcept {
  if (node_name() == nullptr) return NEXT(gethostname)(name, len);
  std::snprintf(name, len, "%s", node_name());
  return 0;
}

int statfs(const char* file, struct statfs* buf) noexcept {
  constexpr int nfs = 0x6969;
  const int result =
      reinterpret_cast<int (*)(const char*, struct statfs*)>(dlsym(RTLD_NEXT, "statfs"))(file, buf);
  if (node_name() != nullptr) buf->f_type = nfs;
  return result;
}

int flock(int fd, int operation) noexcept {
  if (node_name() != nullptr) return 0;
  return reinterpret_cast<int (*)(int, int)>(dlsym(RTLD_NEXT, "flock"))(fd, operation);
}

int fcntl64(int fd, int cmd, ...) {
  std::va_list rest;
  va_start(rest, cmd);
  void* argument = va_arg(rest, void*);
  va_end(rest);
  if (node_name() == nullptr || (cmd != F_SETLK && cmd != F_SETLKW && cmd != F_GETLK))
    return NEXT(fcntl64)(fd, cmd, argument);
  if (cmd == F_GETLK) static_cast<struct flock*>(argument)->l_type = F_UNLCK;
  return 0;
}

pid_t gettid() noexcept { return has_same_thread_ids() ? 1 : NEXT(gettid)(); }

int fsync(int fd) {
  if (has_same_thread_ids()) usleep(500'000);
  return NEXT(fsync)(fd);
}

int get_nprocs() noexcept {
  const char* cores = std::getenv("NODE_CORES");
  return cores != nullptr ? std::stoi(cores) : NEXT(get_nprocs)();
}

FILE* fopen64(const char* filename, const char* modes) {
  std::string path = filename;
  const char* root = std::getenv("NODE_ROOT");
  if (root != nullptr && (path == "/proc/self/cgroup" || path.starts_with("/sys/fs/cgroup/")))
    path.insert(0, root);
  return NEXT(fopen64)(path.c_str(), modes);
}
