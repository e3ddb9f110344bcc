/* The class Windows.UI.ViewManagement.UISettings, which Qt asks for the theme's colours. */
enum { OK = 0, NOT_IMPLEMENTED = 0x80004001 };
enum { BACKGROUND, FOREGROUND }; /* every other kind is a shade of the accent */

typedef struct { unsigned char alpha, red, green, blue; } Colour;

/* IInspectable's six methods, and the one that each of our two interfaces starts with. */
typedef struct {
    void *query_interface, *add_ref, *release, *get_iids, *get_class_name, *get_trust_level, *own;
} Methods;
typedef const Methods *const Instance;

static int is_any_interface(void *self, void *iid, void **result) { *result = self; return OK; }
static int lives_for_ever(void) { return 1; }
static int not_implemented(void) { return NOT_IMPLEMENTED; }

#define INSTANCE(own) &(const Methods){ \
    is_any_interface, lives_for_ever, lives_for_ever, \
    not_implemented, not_implemented, not_implemented, own}

static int get_colour_value(void *self, int kind, Colour *result) {
    switch (kind) {
        case BACKGROUND: *result = (Colour){255, 255, 255, 255}; break;
        case FOREGROUND: *result = (Colour){255, 0, 0, 0}; break;
        default: *result = (Colour){255, 0, 120, 215};
    }
    return OK;
}
static Instance settings = INSTANCE(get_colour_value);

static int activate_instance(void *self, Instance **result) { *result = &settings; return OK; }
static Instance factory = INSTANCE(activate_instance);

__declspec(dllexport) int DllGetActivationFactory(void *class_name, Instance **result) {
    *result = &factory;
    return OK;
}
