#pragma once

namespace bakestone::bench {

#if defined(__x86_64__)

template <class Work>
[[gnu::target("avx2,fma,bmi,bmi2,popcnt"), gnu::flatten]] void runWithAvx2(Work& work) {
    work();
}

template <class Work>
[[gnu::target("avx512f,avx512vl,avx512dq,avx512bw,fma,bmi,bmi2,popcnt"), gnu::flatten]] void
runWithAvx512(Work& work) {
    work();
}

#endif

/// Runs a baseline's `work` as compiled for the instructions that the library chooses on this processor. That
/// reaches all that the compiler can inline into it.
template <class Work>
void runWithOurInstructions(Work work) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl")) {
        runWithAvx512(work);
        return;
    }
    if (__builtin_cpu_supports("avx2")) {
        runWithAvx2(work);
        return;
    }
#endif
    work();
}

} // namespace bakestone::bench
