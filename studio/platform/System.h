// SPDX-License-Identifier: MIT
// The remaining things that each operating system does in its own way.
#pragma once

#include "base/Task.h"
#include "platform/Descriptor.h"

#include <functional>

namespace pathscope {

/// The file name extension of plugins, with its dot.
inline constexpr std::string_view librarySuffix = ".so";

std::string executablePath();
std::string processorName();
bool hasDisplay();
bool errorsGoToTerminal();

/// A path by which this process can open one of its descriptors.
std::string pathOfDescriptor(int number);

/// Loads a shared library for good, and finds a symbol in it.
Result<void*> loadSymbol(const std::string& library, const char* symbol);

/// Makes Ctrl-C and a request to terminate cancel `task`. Another, a second later, ends the
/// program.
void cancelOnInterrupt(const Task& task);
/// Makes a write past the user's file size limit fail, instead of ending the program.
void surviveFailedWrites();

/// Takes standard input for private use. Whatever else reads it finds the end of the file.
Descriptor takeStandardInput();
/// Takes standard output for private use, and sends what is printed there to standard error.
Descriptor takeStandardOutput();
/// Makes this process the first that the system kills when memory runs out.
void volunteerForOutOfMemoryKill();
/// Lets the stack of a program that replaces this one grow so far, or as far as is allowed.
void allowStackOf(std::size_t bytes);
/// Runs `work` on a new thread with a stack of the given size, and waits for it.
Result<> runWithStack(std::size_t stackBytes, std::function<void()> work);

} // namespace pathscope
