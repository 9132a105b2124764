#include "store/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <vector>

#include "core/error.hpp"

namespace biotope {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view unfinished_suffix = ".biotope-partial";

/// Unlike `std::filebuf`, says why a write failed.
class WriteBuffer final : public std::streambuf {
 public:
  WriteBuffer(int descriptor, std::string path)
      : descriptor_(descriptor), path_(std::move(path)), held_(std::size_t{1} << 16) {
    setp(held_.data(), held_.data() + held_.size());
  }

  void drain() {
    for (const char* next = pbase(); next < pptr();) {
      const ssize_t count = ::write(descriptor_, next, static_cast<std::size_t>(pptr() - next));
      if (count < 0 && errno != EINTR) throw file_failure("write", path_);
      if (count > 0) next += count;
    }
    setp(pbase(), epptr());
  }

 private:
  int_type overflow(int_type letter) override {
    drain();
    return letter == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(letter));
  }

  int descriptor_;
  std::string path_;
  std::vector<char> held_;
};

/// `shown` is the name for messages.
Descriptor write_file(const std::string& path, const std::string& shown,
                      const std::function<void(std::ostream&)>& write) {
  Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file) throw file_failure("write", shown);
  WriteBuffer buffer(file.number(), shown);
  std::ostream out(&buffer);
  out.exceptions(std::ios::badbit);
  write(out);
  buffer.drain();
  return file;
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

std::system_error file_failure(std::string_view verb, const std::string& path) {
  const int cause = errno;
  return {cause, std::generic_category(), fmt::format("cannot {} '{}'", verb, path)};
}

void write_atomically(const std::string& path, const std::function<void(std::ostream&)>& write) {
  std::error_code ignored;
  const bool exists = fs::exists(path, ignored);
  if (exists && !fs::is_regular_file(path, ignored)) {
    write_file(path, path, write);
    return;
  }
  const fs::path target = exists ? fs::canonical(path) : fs::absolute(path);
  const fs::path temporary =
      target.parent_path() / fmt::format(".{}{}", ::gettid(), unfinished_suffix);
  try {
    const Descriptor file = write_file(temporary, path, write);
    if (::fsync(file.number()) != 0 || ::rename(temporary.c_str(), target.c_str()) != 0) {
      throw file_failure("write", path);
    }
  } catch (...) {
    fs::remove(temporary, ignored);
    throw;
  }
  sync_folder(target.parent_path());
}

void write_atomically(const std::string& path, std::string_view bytes) {
  write_atomically(path, [&](std::ostream& out) { out << bytes; });
}

void link_or_copy(const std::string& from, const std::string& to) {
  std::error_code cannot_link;
  fs::create_hard_link(from, to, cannot_link);
  if (!cannot_link) return;
  std::ifstream in(from, std::ios::binary);
  if (!in) throw file_failure("read", from);
  write_atomically(to, [&](std::ostream& out) {
    std::vector<char> block(std::size_t{1} << 20);
    while (in.read(block.data(), std::ssize(block)) || in.gcount() > 0)
      out.write(block.data(), in.gcount());
    if (in.bad()) throw file_failure("read", from);
  });
  fs::last_write_time(to, fs::last_write_time(from));
}

std::string unfinished(const std::string& path) { return path + std::string(unfinished_suffix); }

void remove_unfinished_files(const std::string& folder) {
  std::error_code ignored;
  for (const fs::directory_entry& file : fs::directory_iterator(folder, ignored)) {
    if (file.path().string().ends_with(unfinished_suffix)) fs::remove(file, ignored);
  }
}

std::string free_name(const std::string& stem) {
  std::string name = stem;
  std::error_code ignored;
  for (int copy = 2; std::filesystem::exists(std::filesystem::symlink_status(name, ignored));
       ++copy)
    name = fmt::format("{}-{}", stem, copy);
  return name;
}

bool is_folder(const std::string& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool make_folder(const std::string& folder) {
  std::error_code fault;
  const bool is_new = fs::create_directories(folder, fault);
  if (fault) throw std::system_error(fault, fmt::format("cannot make the folder '{}'", folder));
  if (is_new) sync_folder(fs::path(folder) / "..");
  return is_new;
}

void sync_folder(const std::string& folder) {
  const Descriptor opened(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  // Some file systems cannot sync a folder, and say so with EINVAL.
  if (opened && ::fsync(opened.number()) != 0 && errno != EINVAL) {
    throw file_failure("sync", folder);
  }
}

FolderLock::FolderLock(std::string folder)
    : folder_(std::move(folder)),
      descriptor_(::open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (!descriptor_) throw file_failure("open", folder_);
  // Any other failure means a file system without locks, which is no reason not to run.
  if (::flock(descriptor_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError({folder_}, "is in use by a run that is still going. Stop that one first.");
  }
}

}  // namespace biotope
