#pragma once

#include <string>
#include <thread>

#include "system/files.hpp"

namespace biotope {

/// Keeps a second writer out of a folder, also one on another machine. It ends with the process,
/// however that ends.
///
/// The lock is on a file in the folder. Some network file systems keep locks to one machine, so the
/// holder also touches that file every second, and a writer from elsewhere watches it first.
class FolderLock {
 public:
  /// Throws `InputError` if the folder is locked already.
  explicit FolderLock(std::string folder);
  FolderLock(FolderLock&&) = default;
  FolderLock& operator=(FolderLock&&) = delete;
  ~FolderLock();

  /// For a reader, which must not touch the lock. A writer that was killed leaves this true.
  static bool may_be_held(const std::string& folder);

  [[nodiscard]] const std::string& folder() const { return folder_; }

 private:
  [[nodiscard]] std::string path() const;
  void acquire();

  std::string folder_;
  Descriptor file_;
  std::jthread heartbeat_;
};

}  // namespace biotope
