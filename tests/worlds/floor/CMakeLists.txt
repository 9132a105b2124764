find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)

biotope_test(floor biotope::floor nlohmann_json::nlohmann_json PNG::PNG)
