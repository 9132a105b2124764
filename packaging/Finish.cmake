# CPack runs this on the installed tree, just before it packs it.
set(root ${CPACK_TEMPORARY_DIRECTORY})
if(CPACK_GENERATOR STREQUAL DEB)
  string(APPEND root /usr)
endif()
set(documents ${root}/share/doc/biotope)

# CPack could do this itself, but it would count the module for MPI, which is optional.
file(GLOB binaries ${root}/bin/* ${root}/lib/*.so.* ${root}/lib/python3/*/biotope/*.so)
set(scratch ${CPACK_TOPLEVEL_DIRECTORY}/shlibdeps)
file(WRITE ${scratch}/debian/control "")
file(WRITE ${scratch}/debian/shlibs.local "libbiotope 1 biotope\n")
execute_process(COMMAND dpkg-shlibdeps -O -xbiotope --warnings=0 -l${root}/lib ${binaries}
  WORKING_DIRECTORY ${scratch} OUTPUT_VARIABLE linked OUTPUT_STRIP_TRAILING_WHITESPACE
  COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "shlibs:Depends=" "" linked "${linked}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "${linked}, ${CPACK_BIOTOPE_LOADED}")

if(NOT CPACK_GENERATOR STREQUAL DEB)
  file(WRITE ${documents}/depends.txt "${CPACK_DEBIAN_PACKAGE_DEPENDS}\n")
  return()
endif()

# The rest is what Debian's policy asks of any package.
execute_process(COMMAND date --rfc-email OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${documents}/changelog
  "biotope (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
  "  * Built from the repository, whose log lists the changes.\n\n"
  " -- ${CPACK_PACKAGE_CONTACT}  ${date}")
file(GLOB pages ${root}/share/man/man1/*.1)
execute_process(COMMAND gzip -9n ${documents}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
file(MAKE_DIRECTORY ${root}/share/lintian/overrides)
file(COPY_FILE ${CPACK_BIOTOPE_OVERRIDES} ${root}/share/lintian/overrides/biotope)
execute_process(COMMAND chmod -R u=rwX,go=rX ${root}/share COMMAND_ERROR_IS_FATAL ANY)
