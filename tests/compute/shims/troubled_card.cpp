// Makes PoCL pass for a graphics card, and one with troubles:
//   LOST_AFTER_LAUNCHES=N    after that many, it answers as a card does that has been reset;
//   LARGEST_ALLOCATION=N     it has no memory for a buffer of more bytes than that;
//   CRASH_AFTER_LAUNCHES=N   after that many, its driver crashes.
#include <atomic>
#include <cstdlib>

#include "next.hpp"

namespace {

std::atomic<unsigned long> launches = 0;

bool is_past(const char* limit_name, unsigned long count) {
  const char* limit = std::getenv(limit_name);
  return limit != nullptr && count > std::strtoul(limit, nullptr, 10);
}

}  // namespace

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info param_name, size_t param_value_size,
                       void* param_value, size_t* param_value_size_ret) {
  const cl_int status = NEXT(clGetDeviceInfo)(device, param_name, param_value_size, param_value,
                                              param_value_size_ret);
  if (param_name == CL_DEVICE_TYPE && param_value != nullptr)
    *static_cast<cl_device_type*>(param_value) = CL_DEVICE_TYPE_GPU;
  if (param_name == CL_DEVICE_HOST_UNIFIED_MEMORY && param_value != nullptr)
    *static_cast<cl_bool*>(param_value) = CL_FALSE;
  return status;
}

cl_int clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
                              const size_t* global_work_offset, const size_t* global_work_size,
                              const size_t* local_work_size, cl_uint num_events_in_wait_list,
                              const cl_event* event_wait_list, cl_event* event) {
  if (is_past("CRASH_AFTER_LAUNCHES", ++launches)) std::abort();
  return NEXT(clEnqueueNDRangeKernel)(command_queue, kernel, work_dim, global_work_offset,
                                      global_work_size, local_work_size, num_events_in_wait_list,
                                      event_wait_list, event);
}

cl_int clFinish(cl_command_queue command_queue) {
  const cl_int status = NEXT(clFinish)(command_queue);
  return is_past("LOST_AFTER_LAUNCHES", launches) ? CL_OUT_OF_RESOURCES : status;
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host_ptr,
                      cl_int* errcode_ret) {
  if (!is_past("LARGEST_ALLOCATION", size))
    return NEXT(clCreateBuffer)(context, flags, size, host_ptr, errcode_ret);
  *errcode_ret = CL_MEM_OBJECT_ALLOCATION_FAILURE;
  return nullptr;
}
