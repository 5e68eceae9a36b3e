// SPDX-License-Identifier: MIT
#include "python/Binding.h"

#include <algorithm>
#include <deque>
#include <fmt/format.h>

namespace pathscope::python {

namespace {

constexpr Signature signatures[] = {
#include "signatures.inc"
};

const Signature* findSignature(std::string_view owner, std::string_view name)
{
    const auto* const found = std::ranges::find_if(signatures, [&](const Signature& signature) {
        return signature.owner == owner && signature.name == name;
    });
    return found == std::end(signatures) ? nullptr : found;
}

} // namespace

const Signature& Signature::of(std::string_view owner, std::string_view name, std::size_t count)
{
    const Signature* const signature = findSignature(owner, name);
    if (!signature || signature->count != count)
        throw std::logic_error(
            fmt::format("the stubs have no {}.{} of {} arguments", owner, name, count));
    return *signature;
}

Signature::Arguments Signature::arrange(PyObject* const* given, std::size_t positional,
                                        PyObject* keywords) const
{
    const auto refuse = [this](const std::string& why) {
        raise(PyExc_TypeError,
              fmt::format("{}{}{}() {}", owner, owner.empty() ? "" : ".", name, why));
    };
    if (positional > count)
        refuse(fmt::format("takes at most {} arguments, but was given {}", count, positional));
    Arguments arguments{};
    std::copy_n(given, positional, arguments.begin());
    const auto names = std::span(argumentNames).first(count);
    for (Py_ssize_t index = 0; keywords && index < PyTuple_Size(keywords); ++index) {
        PyObject* const keyword = PyTuple_GetItem(keywords, index);
        const auto place = std::size_t(
            std::ranges::find_if(names,
                                 [keyword](const char* known) {
                                     return PyUnicode_CompareWithASCIIString(keyword, known) == 0;
                                 })
            - names.begin());
        if (place == count || arguments[place])
            refuse(fmt::format("got an unknown or repeated argument '{}'",
                               from<std::string>(keyword)));
        arguments[place] = given[positional + index];
    }
    for (std::size_t place = 0; place < count; ++place) {
        if (!arguments[place] && place < required)
            refuse(fmt::format("needs the argument '{}'", names[place]));
        arguments[place] = arguments[place] ? arguments[place] : Py_None;
    }
    return arguments;
}

PyTypeObject* detail::TypeParts::makeType(const Object& module, const char* shortName,
                                          std::size_t size)
{
    // A class that the stubs leave out is no part of the interface.
    const Signature* const described = findSignature({}, shortName);
    const bool canBeMade = std::ranges::count(slots, Py_tp_new, &PyType_Slot::slot) > 0;
    name = std::string("pathscope.") + shortName;
    methods.push_back({});
    properties.push_back({});
    slots.insert(slots.end(), {{Py_tp_methods, methods.data()},
                               {Py_tp_getset, properties.data()},
                               {Py_tp_doc, const_cast<char*>(described ? described->text : "")},
                               {}});
    PyType_Spec specification{name.c_str(), int(size), 0,
                              unsigned(Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE
                                       | (canBeMade ? 0 : Py_TPFLAGS_DISALLOW_INSTANTIATION)),
                              slots.data()};
    Object type = Object::adopt(PyType_FromSpec(&specification));
    if (described && PyModule_AddObjectRef(module.get(), shortName, type.get()) < 0)
        throw Raised();
    return reinterpret_cast<PyTypeObject*>(type.release());
}

void addFunction(const Object& module, PyMethodDef definition)
{
    static std::deque<std::array<PyMethodDef, 2>> lists;
    lists.emplace_back().front() = definition; // the zeroed second entry ends the list
    if (PyModule_AddFunctions(module.get(), lists.back().data()) < 0)
        throw Raised();
}

} // namespace pathscope::python
