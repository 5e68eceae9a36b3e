// An entry in the older style, which includes nothing. It heads for the goal, walls or no walls.
struct xyLoc
{
    int16_t x;
    int16_t y;
};

void PreprocessMap(std::vector<bool>& bits, int width, int height, const char* file);
void* PrepareForSearch(std::vector<bool>& bits, int width, int height, const char* file);
bool GetPath(void* data, xyLoc start, xyLoc goal, std::vector<xyLoc>& path);
const char* GetName();
