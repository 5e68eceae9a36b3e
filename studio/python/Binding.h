// SPDX-License-Identifier: MIT
// Makes Python functions and classes of C++ lambdas. Their names of arguments and their docstrings
// come from the type stubs. An argument that is left out arrives as None.
#pragma once

#include "python/Convert.h"

#include <array>
#include <span>
#include <string_view>

namespace pathscope::python {

struct Signature
{
    static constexpr std::size_t mostArguments = 4;
    using Arguments = std::array<PyObject*, mostArguments>;

    std::string_view owner; ///< empty in the module itself
    const char* name;
    std::array<const char*, mostArguments> argumentNames;
    std::size_t count;
    std::size_t required;
    const char* text;

    /// Throws if the stubs have no such function, with that many arguments.
    static const Signature& of(std::string_view owner, std::string_view name, std::size_t count);

    /// Puts a call's arguments in order. `keywords` names the last of them, and may be null.
    Arguments arrange(PyObject* const* given, std::size_t positional, PyObject* keywords) const;
};

namespace detail {

template <typename Lambda, typename = decltype(&Lambda::operator())>
struct Function;

/// Each lambda has a type of its own, and so an entry point and a signature of its own.
template <typename Lambda, typename Result, typename... Parameters>
struct Function<Lambda, Result (Lambda::*)(Parameters...) const>
{
    static constexpr std::size_t arity = sizeof...(Parameters);
    static inline const Signature* signature = nullptr;

    /// A method's first parameter is `self`.
    template <bool isMethod>
    static PyObject* call(PyObject* self, PyObject* const* given, Py_ssize_t positional,
                          PyObject* keywords)
    {
        return guarded<PyObject*>(nullptr, [&] {
            Signature::Arguments arranged; // NOLINT(*-member-init): used only once it is set
            if (keywords || std::size_t(positional) != arity - isMethod) {
                arranged = signature->arrange(given, std::size_t(positional), keywords);
                given = arranged.data();
            }
            return [&]<std::size_t... index>(std::index_sequence<index...>) {
                const auto invoke = [&] {
                    return Lambda()(from<Parameters>(
                        isMethod && index == 0 ? self : *(given + index - isMethod))...);
                };
                if constexpr (std::is_void_v<Result>) {
                    invoke();
                    return Py_NewRef(Py_None);
                } else {
                    return toPython(invoke()).release();
                }
            }(std::index_sequence_for<Parameters...>());
        });
    }

    template <bool isMethod>
    static PyMethodDef define(std::string_view owner, const char* name, int flags = 0)
    {
        signature = &Signature::of(owner, name, arity - isMethod);
        // By way of a function of no type, as Python's own manual does it.
        return {name, reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(&call<isMethod>)),
                METH_FASTCALL | METH_KEYWORDS | flags, signature->text};
    }
};

/// What Python needs to make a type. It refers to these lists for as long as it runs.
struct TypeParts
{
    std::string name;
    std::vector<PyMethodDef> methods;
    std::vector<PyGetSetDef> properties;
    std::vector<PyType_Slot> slots;

    PyTypeObject* makeType(const Object& module, const char* shortName, std::size_t size);
};

} // namespace detail

void addFunction(const Object& module, PyMethodDef definition);

template <typename Lambda>
void addFunction(const Object& module, const char* name, Lambda /*body*/)
{
    addFunction(module, detail::Function<Lambda>::template define<false>({}, name));
}

/// A Python class whose objects each hold a T.
template <typename T>
class Class
{
public:
    explicit Class(const char* name) { Box<T>::name = name; }

    template <typename Lambda>
    Class& method(const char* name, Lambda /*body*/)
    {
        parts.methods.push_back(
            detail::Function<Lambda>::template define<true>(Box<T>::name, name));
        return *this;
    }

    template <typename Lambda>
    Class& staticMethod(const char* name, Lambda /*body*/)
    {
        parts.methods.push_back(
            detail::Function<Lambda>::template define<false>(Box<T>::name, name, METH_STATIC));
        return *this;
    }

    template <typename Lambda>
    Class& property(const char* name, Lambda /*getter*/)
    {
        const getter get = [](PyObject* self, void*) {
            return detail::Function<Lambda>::template call<true>(self, nullptr, 0, nullptr);
        };
        const PyMethodDef method =
            detail::Function<Lambda>::template define<true>(Box<T>::name, name);
        parts.properties.push_back({name, get, nullptr, method.ml_doc});
        return *this;
    }

    /// Without one, Python cannot make such an object.
    template <typename Lambda>
    Class& constructor(Lambda /*maker*/)
    {
        using Maker = detail::Function<Lambda>;
        Maker::template define<false>(Box<T>::name, "__init__");
        return slot(
            Py_tp_new, +[](PyTypeObject*, PyObject* tuple, PyObject* keywords) {
                Signature::Arguments given{};
                const Py_ssize_t count = PyTuple_Size(tuple);
                if (count > std::ssize(given) || (keywords && PyDict_Size(keywords) > 0))
                    return PyErr_Format(PyExc_TypeError, "%s() does not take these arguments",
                                        Box<T>::name);
                for (Py_ssize_t index = 0; index < count; ++index)
                    given[index] = PyTuple_GetItem(tuple, index);
                return Maker::template call<false>(nullptr, given.data(), count, nullptr);
            });
    }

    /// len() gives T::size().
    Class& sized()
    {
        return slot(Py_sq_length, +[](PyObject* self) { return Py_ssize_t(from<T>(self).size()); });
    }

    /// So that a type such as OpenList[Cell] may be written.
    Class& generic()
    {
        parts.methods.push_back(
            {"__class_getitem__", &Py_GenericAlias, METH_O | METH_CLASS, nullptr});
        return *this;
    }

    template <typename Function>
    Class& slot(int id, Function* function)
    {
        parts.slots.push_back({id, reinterpret_cast<void*>(function)});
        return *this;
    }

    void addTo(const Object& module)
    {
        slot(
            Py_tp_dealloc, +[](PyObject* self) {
                from<T>(self).~T();
                PyObject_Free(self);
                Py_DECREF(reinterpret_cast<PyObject*>(Box<T>::type));
            });
        Box<T>::type = parts.makeType(module, Box<T>::name, sizeof(Box<T>));
    }

private:
    static inline detail::TypeParts parts;
};

} // namespace pathscope::python
