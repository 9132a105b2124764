find_package(SQLite3 REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

biotope_module(store
  database.cpp
  database_reading.cpp
  edit_log.cpp
  files.cpp
  folder_lock.cpp
  lineage_log.cpp
  parcel.cpp
  row_checksums.cpp
  run_copy.cpp
  run_folder.cpp
  run_log.cpp
  snapshot_reader.cpp
  snapshot_writer.cpp
)
target_link_libraries(biotope_store
  PUBLIC biotope::core
  PRIVATE PkgConfig::xxhash PkgConfig::zstd SQLite::SQLite3
)
