// All the kernels. The host defines GROUP, the work-items in a group, and stepper.cpp has the
// order.
#include "ocean/opencl/arithmetic.h"
#include "ocean/opencl/kernels/births.cl"
#include "ocean/opencl/kernels/bookkeeping.cl"
#include "ocean/opencl/kernels/contests.cl"
#include "ocean/opencl/kernels/crush.cl"
#include "ocean/opencl/kernels/deaths.cl"
#include "ocean/opencl/kernels/grid.cl"
#include "ocean/opencl/kernels/headcount.cl"
#include "ocean/opencl/kernels/link_forces.cl"
#include "ocean/opencl/kernels/motion.cl"
#include "ocean/opencl/kernels/ranking.cl"
#include "ocean/opencl/kernels/touching.cl"
#include "ocean/opencl/kernels/turns.cl"
#include "ocean/opencl/kernels/vents.cl"
#include "ocean/opencl/kernels/water.cl"

KERNEL work_examples(GLOBAL Worked* examples) { examples[item()] = worked_example(item()); }
