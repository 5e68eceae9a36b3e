#include "ui/WindowModule.h"

namespace pathscope {

namespace {

class NoWindow : public WindowModule
{
public:
    int run(int, char**) override
    {
        fmt::print(stderr,
                   "pathscope: this build has no window; `pathscope --help` lists the commands\n");
        return 2;
    }
};

} // namespace

} // namespace pathscope

PATHSCOPE_MODULE(pathscope::WindowModule, pathscope::NoWindow)
