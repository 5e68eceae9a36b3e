// SPDX-License-Identifier: MIT
#pragma once

/// Compiles a function twice, and picks the AVX2 version at start-up where the processor has it.
#if defined(__x86_64__) && !defined(__clang__)
#define PATHSCOPE_VECTORISED [[gnu::target_clones("avx2", "default")]]
#else
#define PATHSCOPE_VECTORISED
#endif
