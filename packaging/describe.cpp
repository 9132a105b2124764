#include <iostream>

#include "descriptions.hpp"
#include "system/files.hpp"

int main(int argc, char** argv) {
  using namespace biotope;
  const std::string_view what = argc == 3 ? argv[1] : "";
  if (what != "manual" && what != "bash") {
    std::cerr << "Usage: describe manual|bash FILE\n";
    return 2;
  }
  try {
    const auto write = what == "bash" ? packaging::bash_completion : packaging::manual_page;
    write_atomically(argv[2], write(cli::usage()));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "describe: " << error.what() << '\n';
    return 1;
  }
}
