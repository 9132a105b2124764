// The browser cannot run GDAL, so the page need not download the code that reads its output.
#include "floor/outline/dxf_import.hpp"

namespace biotope::floors {

std::vector<Polygon> polygons_in_dxf(const Attachment& file, const std::string& /*units*/,
                                     const std::string& /*layer*/) {
  throw InputError({file.origin}, "only the installed program can read a DXF.");
}

}  // namespace biotope::floors
