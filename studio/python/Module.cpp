// SPDX-License-Identifier: MIT
#include "python/Bindings.h"

// NOLINTNEXTLINE(*-identifier-naming,bugprone-reserved-identifier): Python's name
PyMODINIT_FUNC PyInit__native()
{
    using namespace pathscope::python;
    static PyModuleDef definition{PyModuleDef_HEAD_INIT, "pathscope._native",
                                  "The C++ SDK, and the runner.", -1};
    return guarded<PyObject*>(nullptr, [] {
        Object module = Object::adopt(PyModule_Create(&definition));
        for (const auto add : {addGrid, addTrace, addTables, addAgents, addServer})
            add(module);
        return module.release();
    });
}
