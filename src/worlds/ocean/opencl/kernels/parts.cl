// Packs the scattered parts of the sea that a picture needs, so that the host gets them in one
// copy.
#include "ocean/opencl/kernels/sea_view.cl"

KERNEL gather_parts(SEA_PARAMETERS) {
  OPEN_SEA;
  const PartRequest request = *(GLOBAL const PartRequest*)device->parts;
  const u64 word = get_global_id(0);
  if (word >= request.count * request.words) return;
  GLOBAL const u32* from = request.source == PARTS_OF_TABLE   ? device->table
                           : request.source == PARTS_OF_CELLS ? (GLOBAL const u32*)device->cells
                                                              : (GLOBAL const u32*)device->links;
  GLOBAL u64* starts = device->parts + sizeof request / sizeof(u64);
  ((GLOBAL u32*)(starts + request.count))[word] =
      from[starts[word / request.words] + word % request.words];
}
