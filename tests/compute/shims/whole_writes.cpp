// When the host writes to part of a buffer, Oclgrind 21.10 takes all the rest of it to be
// uninitialised. So each such write is followed by one of the whole buffer, as it stands. That
// hides nothing, since Biotope fills every buffer when it makes it.
#include <vector>

#include "next.hpp"

namespace {

cl_int rewrite(cl_command_queue queue, cl_mem buffer, cl_int status) {
  if (status != CL_SUCCESS) return status;
  size_t size = 0;
  clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof size, &size, nullptr);
  std::vector<char> bytes(size);
  clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, size, bytes.data(), 0, nullptr, nullptr);
  return NEXT(clEnqueueWriteBuffer)(queue, buffer, CL_TRUE, 0, size, bytes.data(), 0, nullptr,
                                    nullptr);
}

}  // namespace

cl_int clEnqueueWriteBuffer(cl_command_queue command_queue, cl_mem buffer, cl_bool blocking_write,
                            size_t offset, size_t size, const void* ptr,
                            cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
                            cl_event* event) {
  return rewrite(command_queue, buffer,
                 NEXT(clEnqueueWriteBuffer)(command_queue, buffer, blocking_write, offset, size,
                                            ptr, num_events_in_wait_list, event_wait_list, event));
}

cl_int clEnqueueFillBuffer(cl_command_queue command_queue, cl_mem buffer, const void* pattern,
                           size_t pattern_size, size_t offset, size_t size,
                           cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
                           cl_event* event) {
  return rewrite(command_queue, buffer,
                 NEXT(clEnqueueFillBuffer)(command_queue, buffer, pattern, pattern_size, offset,
                                           size, num_events_in_wait_list, event_wait_list, event));
}

cl_int clEnqueueCopyBuffer(cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer,
                           size_t src_offset, size_t dst_offset, size_t size,
                           cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
                           cl_event* event) {
  return rewrite(
      command_queue, dst_buffer,
      NEXT(clEnqueueCopyBuffer)(command_queue, src_buffer, dst_buffer, src_offset, dst_offset, size,
                                num_events_in_wait_list, event_wait_list, event));
}
