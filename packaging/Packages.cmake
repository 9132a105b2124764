# The .deb and the .tar.gz, which CPack makes from the install rules.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_FILE_NAME biotope-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Biotope contributors <contributors@biotope.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "artificial-life laboratory with five worlds")
set(CPACK_PACKAGE_DESCRIPTION
"Biotope evolves cells in an ocean, plants and animals in a garden, species on a
planet, steered beasts in a herd, and floor plans. The same seed gives the same
world. This package has the command line, the window, the C++ library with its
headers, the Python module and the manual.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/Finish.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
file(CONFIGURE OUTPUT triggers CONTENT "activate-noawait ldconfig\n")
file(CONFIGURE OUTPUT shlibs CONTENT "libbiotope 1 biotope (>= ${PROJECT_VERSION})\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
  ${CMAKE_CURRENT_BINARY_DIR}/triggers ${CMAKE_CURRENT_BINARY_DIR}/shlibs)

# Finish.cmake adds the libraries that are linked. These are what is loaded at run time.
set(loaded libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri)
if(BIOTOPE_WINDOW)
  list(APPEND loaded qt6-qpa-plugins qt6-wayland)
endif()
if(TARGET biotope_python)
  string(REGEX MATCH "[0-9]+$" minor ${python_version})
  math(EXPR minor "${minor} + 1")
  list(APPEND loaded "python3 (>= ${python_version}~)" "python3 (<< 3.${minor})" python3-numpy)
endif()
list(JOIN loaded ", " CPACK_BIOTOPE_LOADED)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, gdal-bin")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "bash-completion, ocl-icd-libopencl1, opencl-icd, openmpi-bin, python3-matplotlib")
set(CPACK_BIOTOPE_OVERRIDES ${CMAKE_CURRENT_SOURCE_DIR}/lintian-overrides)
include(CPack)
