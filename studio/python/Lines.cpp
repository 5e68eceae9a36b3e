// SPDX-License-Identifier: MIT
#include "python/Lines.h"

#include "python/Convert.h"

#include <unordered_map>

namespace pathscope::python {

namespace {

using sdk::detail::host;

std::unordered_map<std::string, std::uint32_t> numberOfPath;
/// Each code object is kept alive for good, so that no other can take its address.
std::unordered_map<PyObject*, std::uint32_t> numberOfCode;
std::pair<std::uint32_t, int> reported;

std::uint32_t numberOf(const std::string& path)
{
    const auto found = numberOfPath.find(path);
    return found == numberOfPath.end() ? 0 : found->second;
}

/// 0 for a file that is not the plugin's.
std::uint32_t fileOf(PyFrameObject* frame)
{
    Object code = Object::adopt(reinterpret_cast<PyObject*>(PyFrame_GetCode(frame)));
    if (const auto known = numberOfCode.find(code.get()); known != numberOfCode.end())
        return known->second;
    const std::uint32_t number = numberOf(from<std::string>(code.attribute("co_filename")));
    return numberOfCode[code.release()] = number;
}

void report(PathscopeTrace& trace, std::uint32_t file, int line)
{
    if (std::exchange(reported, {file, line}) != reported)
        pathscope_report_line(&trace, file, std::uint32_t(line));
}

} // namespace

void addSource(const std::string& path, const std::string& text)
{
    numberOfPath[path] =
        host.sources->add_file(path.c_str(), text.data(), std::uint32_t(text.size()));
}

sdk::Trace traceFromHere()
{
    PathscopeTrace& trace = *host.nodes->trace;
    if (!trace.ring)
        return sdk::Trace(trace);
    Object caller;
    for (PyFrameObject* frame = PyEval_GetFrame(); frame;) {
        if (const std::uint32_t file = fileOf(frame)) {
            report(trace, file, PyFrame_GetLineNumber(frame));
            return sdk::Trace(trace);
        }
        caller = Object::share(reinterpret_cast<PyObject*>(frame)).attribute("f_back");
        frame = caller.isNone() ? nullptr : reinterpret_cast<PyFrameObject*>(caller.get());
    }
    forgetLine();
    return sdk::Trace(trace);
}

sdk::Trace traceFrom(const std::string& path, int line)
{
    report(*host.nodes->trace, numberOf(path), line);
    return sdk::Trace(*host.nodes->trace);
}

void forgetLine()
{
    report(*host.nodes->trace, 0, 0);
}

} // namespace pathscope::python
