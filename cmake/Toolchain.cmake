# Compiler settings for every target.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# No source is a module, and looking for them would cost a pass over each.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# A fused multiply-add rounds once instead of twice, which would make worlds differ by processor.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  # These fire on any reference that a call with a temporary argument returns, and on std::optional.
  add_compile_options(-Wno-dangling-reference -Wno-maybe-uninitialized)
endif()
if(BIOTOPE_WERROR)
  add_compile_options(-Werror)
endif()
if(BIOTOPE_SANITIZE)
  add_compile_options(-fsanitize=${BIOTOPE_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${BIOTOPE_SANITIZE})
  if(BIOTOPE_SANITIZE MATCHES "address,undefined")
    # These guard every access, which is slow to compile, and the address sanitizer sees the same.
    add_compile_options(-fno-sanitize=null,object-size)
  endif()
endif()
if(BIOTOPE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
