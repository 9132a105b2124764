#pragma once

#include <filesystem>

#include "system/files.hpp"

namespace biotope {

/// An operating system that has the standard library's files, and nothing more.
class SystemWithFiles : public OperatingSystem {
 public:
  [[nodiscard]] bool has_file(const std::string& path) const override {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored) && !is_folder(path);
  }

  [[nodiscard]] std::vector<std::string> file_names(const std::string& folder) const override {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const auto& file :
         std::filesystem::directory_iterator(std::filesystem::path(folder) / ".", ignored)) {
      if (file.is_regular_file(ignored)) names.push_back(file.path().filename());
    }
    return names;
  }

  [[nodiscard]] std::string canonical_path(const std::string& path) const override {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(path, ignored);
  }

  [[nodiscard]] std::string file_bytes(const std::string& path, std::size_t limit) const override {
    return read_file(path, limit);
  }
};

}  // namespace biotope
