/* Qt links to these for the screen's colour profile. When they fail, it takes sRGB. */
#define FAILS(name) __declspec(dllexport) void *name(void) { return 0; }

FAILS(OpenColorProfileW)
FAILS(GetColorProfileFromHandle)
FAILS(WcsCreateIccProfile)
FAILS(CloseColorProfile)
