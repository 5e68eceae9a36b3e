// SPDX-License-Identifier: MIT
// Values between Python and C++. A type that has no rule here is one that a Class wraps.
#pragma once

#include "python/Object.h"

#include <concepts>
#include <optional>
#include <vector>

namespace pathscope::python {

/// A Python object with a C++ value in it.
template <typename T>
struct Box
{
    PyObject head;
    T value;

    static inline PyTypeObject* type = nullptr;
    static inline const char* name = "";
};

template <typename T>
struct Convert
{
    static bool isOne(PyObject* object) { return Py_TYPE(object) == Box<T>::type; }

    static T& from(PyObject* object)
    {
        if (!isOne(object))
            raiseExpected(Box<T>::name, object);
        return reinterpret_cast<Box<T>*>(object)->value;
    }

    static Object to(T value)
    {
        Object object = Object::adopt(PyType_GenericAlloc(Box<T>::type, 0));
        new (&reinterpret_cast<Box<T>*>(object.get())->value) T(std::move(value));
        return object;
    }
};

template <typename T>
decltype(auto) from(PyObject* object)
{
    return Convert<std::remove_cvref_t<T>>::from(object);
}

template <typename T>
decltype(auto) from(const Object& object)
{
    return from<T>(object.get());
}

template <typename T>
Object toPython(T&& value)
{
    return Convert<std::remove_cvref_t<T>>::to(std::forward<T>(value));
}

template <>
struct Convert<Object>
{
    static Object from(PyObject* object) { return Object::share(object); }
    static Object to(Object object) { return object; }
};

template <>
struct Convert<bool>
{
    static bool from(PyObject* object)
    {
        const int isTrue = PyObject_IsTrue(object);
        if (isTrue < 0)
            throw Raised();
        return isTrue != 0;
    }
    static Object to(bool value) { return Object::share(value ? Py_True : Py_False); }
};

template <std::integral T>
struct Convert<T>
{
    static T from(PyObject* object)
    {
        const long value = PyLong_AsLong(object);
        if ((value == -1 && PyErr_Occurred()) || !std::in_range<T>(value))
            raiseExpected("a whole number within range", object);
        return T(value);
    }
    static Object to(T value) { return Object::adopt(PyLong_FromLong(long(value))); }
};

template <>
struct Convert<double>
{
    static double from(PyObject* object)
    {
        const double value = PyFloat_AsDouble(object);
        if (value == -1 && PyErr_Occurred())
            raiseExpected("a number", object);
        return value;
    }
    static Object to(double value) { return Object::adopt(PyFloat_FromDouble(value)); }
};

/// Bytes that are not UTF-8, as in a file's name, survive both ways.
template <>
struct Convert<std::string>
{
    static std::string from(PyObject* object)
    {
        if (!PyUnicode_Check(object) && !PyBytes_Check(object))
            raiseExpected("a string", object);
        const Object bytes =
            PyBytes_Check(object)
                ? Object::share(object)
                : Object::adopt(PyUnicode_AsEncodedString(object, "utf-8", "surrogateescape"));
        return {PyBytes_AsString(bytes.get()), std::size_t(PyBytes_Size(bytes.get()))};
    }
    static Object to(const std::string& text)
    {
        return Object::adopt(
            PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "surrogateescape"));
    }
};

template <typename T>
struct Convert<std::optional<T>>
{
    static std::optional<T> from(PyObject* object)
    {
        return object == Py_None ? std::nullopt : std::optional<T>(python::from<T>(object));
    }
    static Object to(const std::optional<T>& value)
    {
        return value ? toPython(*value) : Object::share(Py_None);
    }
};

template <typename First, typename Second>
struct Convert<std::pair<First, Second>>
{
    static Object to(const std::pair<First, Second>& pair)
    {
        return Object::adopt(
            PyTuple_Pack(2, toPython(pair.first).get(), toPython(pair.second).get()));
    }
};

/// From anything that can be iterated, and to a list.
template <typename T>
struct Convert<std::vector<T>>
{
    static std::vector<T> from(PyObject* object)
    {
        PyObject* const iterator = PyObject_GetIter(object);
        if (!iterator)
            raiseExpected("a list", object);
        const Object owner = Object::adopt(iterator);
        std::vector<T> values;
        while (PyObject* const item = PyIter_Next(iterator))
            values.push_back(python::from<T>(Object::adopt(item)));
        if (PyErr_Occurred())
            throw Raised();
        return values;
    }
    static Object to(const std::vector<T>& values)
    {
        Object list = Object::adopt(PyList_New(std::ssize(values)));
        for (Py_ssize_t index = 0; index < std::ssize(values); ++index)
            PyList_SetItem(list.get(), index, toPython(values[index]).release());
        return list;
    }
};

} // namespace pathscope::python
