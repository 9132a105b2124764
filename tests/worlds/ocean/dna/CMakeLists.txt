biotope_test(ocean_dna biotope::ocean rapidcheck)
target_compile_definitions(ocean_dna_tests PRIVATE DNA_MANUAL="${PROJECT_SOURCE_DIR}/docs/worlds/ocean/dna.md")
