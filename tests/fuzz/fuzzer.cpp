#include "tests/fuzz/parsers.h"

#include <QByteArray>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    lab::fuzz::LAB_PARSER(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
