// SPDX-License-Identifier: MIT
// Python's objects and errors, in C++'s manner. Only the stable ABI is used, so one build serves
// every interpreter from 3.11 on.
#pragma once

#define Py_LIMITED_API 0x030B0000 // NOLINT(*-identifier-naming): Python's name
#include <Python.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace pathscope::python {

/// Thrown while Python's own error indicator is set.
struct Raised
{
};

[[noreturn, gnu::cold]] inline void raise(PyObject* type, const std::string& message)
{
    PyErr_SetString(type, message.c_str());
    throw Raised();
}

/// Owns one reference.
class Object
{
public:
    Object() = default;
    Object(const Object& other)
        : m_object(Py_XNewRef(other.m_object))
    {}
    Object(Object&& other) noexcept
        : m_object(other.release())
    {}
    Object& operator=(Object other) noexcept
    {
        std::swap(m_object, other.m_object);
        return *this;
    }
    ~Object() { Py_XDECREF(m_object); }

    /// Takes over what a call of the C API returned, or throws if that failed.
    static Object adopt(PyObject* created)
    {
        if (!created) [[unlikely]]
            throw Raised();
        Object object;
        object.m_object = created;
        return object;
    }
    static Object share(PyObject* borrowed) { return adopt(Py_XNewRef(borrowed)); }

    PyObject* get() const { return m_object; }
    PyObject* release() { return std::exchange(m_object, nullptr); }
    bool isNone() const { return m_object == Py_None; }

    Object attribute(const char* name) const
    {
        return adopt(PyObject_GetAttrString(m_object, name));
    }
    template <typename... Objects>
    Object operator()(const Objects&... arguments) const
    {
        return adopt(PyObject_CallFunctionObjArgs(m_object, arguments.get()..., nullptr));
    }

    /// As Python compares them.
    friend bool operator==(const Object& a, const Object& b)
    {
        const int isEqual = PyObject_RichCompareBool(a.m_object, b.m_object, Py_EQ);
        if (isEqual < 0)
            throw Raised();
        return isEqual != 0;
    }

private:
    PyObject* m_object = nullptr;
};

/// Raises a TypeError that shows what was given.
[[noreturn, gnu::cold]] inline void raiseExpected(const char* wanted, PyObject* given)
{
    PyErr_Clear();
    const Object text = Object::adopt(PyObject_Repr(given));
    constexpr int longest = 60;
    PyErr_Format(PyExc_TypeError, "expected %s, but got %.60U%s", wanted, text.get(),
                 PyUnicode_GetLength(text.get()) > longest ? "..." : "");
    throw Raised();
}

/// Runs work that was called from Python, where no C++ exception may go.
template <typename Value, typename Work>
Value guarded(Value failure, Work work) noexcept
{
    try {
        return work();
    } catch (const Raised&) { // NOLINT(bugprone-empty-catch): the error is set already
    } catch (const std::bad_alloc&) {
        PyErr_NoMemory();
    } catch (const std::exception& exception) {
        PyErr_SetString(PyExc_ValueError, exception.what());
    }
    return failure;
}

} // namespace pathscope::python
