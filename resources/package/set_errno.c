// librdkafka's build for Windows imports _set_errno, which MinGW 10 has only as a function of its own.
#include <errno.h>

static int set(int value) {
    errno = value;
    return 0;
}

int (*__imp__set_errno)(int) = set;
