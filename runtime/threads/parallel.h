#pragma once

#include <functional>

namespace ramka {

// The cores that this process may use, by its affinity and its control group.
size_t cores_allotted();
// How many threads in_parallel uses unless it is told: more than eight gain little at its jobs.
size_t usual_threads();

// Throws unless so many more threads can run at once.
void check_spare_threads(size_t count);

// Calls `work` with each index below `count`, and with the number of the thread that makes the call. An
// exception ends the loop early, and that of the lowest index is thrown.
void in_parallel(size_t count, const std::function<void(size_t index, size_t thread)>& work,
                 size_t threads = usual_threads());

}  // namespace ramka
