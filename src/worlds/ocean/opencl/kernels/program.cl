// All the kernels. The host defines GROUP, the number of work-items in a group.
#include "ocean/opencl/arithmetic_check.h"
#include "ocean/opencl/kernels/body_counts.cl"
#include "ocean/opencl/kernels/contacts.cl"
#include "ocean/opencl/kernels/motion.cl"
#include "ocean/opencl/kernels/parts.cl"
#include "ocean/opencl/kernels/phases.cl"
#include "ocean/opencl/kernels/pools.cl"

KERNEL compute_examples(GLOBAL ExactResults* examples) { examples[item()] = exact_results(item()); }
