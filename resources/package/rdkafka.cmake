# librdkafka, for watching a live group. Only 2.10 and later can describe a group under KIP-848, which is newer than
# most systems have. So the fallback is its makers' static build, with OpenSSL in it, from their package for Go.
if(APPLE)
    set(builds darwin_amd64 darwin_arm64)
    set(needs sasl2 "-framework CoreFoundation" "-framework SystemConfiguration")
elseif(MINGW)
    set(builds windows)
    set(needs ws2_32 secur32 crypt32 -l:libssp.a)
    include(CheckCSourceCompiles)
    check_c_source_compiles("extern void* __imp__set_errno; int main(void) { return !__imp__set_errno; }" LAB_IMPORTS_SET_ERRNO)
    if(NOT LAB_IMPORTS_SET_ERRNO)
        add_library(set_errno STATIC ${CMAKE_CURRENT_LIST_DIR}/set_errno.c)
        list(APPEND needs set_errno)
    endif()
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|aarch64)$")
    string(REPLACE x86_64 amd64 builds glibc_linux_${CMAKE_SYSTEM_PROCESSOR})
    string(REPLACE aarch64 arm64 builds ${builds})
    set(needs m dl pthread rt)
endif()

if(NOT LAB_RDKAFKA_SOURCE AND NOT EMSCRIPTEN)
    find_package(RdKafka 2.10 CONFIG QUIET)
endif()
include(CMakeDependentOption)
cmake_dependent_option(LAB_LIVE "Build with librdkafka, to watch a live group" ON "RdKafka_FOUND OR builds" OFF)

if(LAB_LIVE AND NOT RdKafka_FOUND)
    lab_source_at(RDKAFKA 610d10da935695e74e6d6e28db4e7a7f2b89fe22fa6cb8c1763a32a0e2230805
                  https://proxy.golang.org/github.com/confluentinc/confluent-kafka-go/v2/@v/v2.14.1.zip)
    lab_find_in(${source} rdkafka_mock.h)
    list(TRANSFORM builds REPLACE "(.+)" "${beside}/librdkafka_\\1.a")
    if(APPLE)
        execute_process(COMMAND lipo -create ${builds} -output ${PROJECT_BINARY_DIR}/librdkafka.a COMMAND_ERROR_IS_FATAL ANY)
        set(builds ${PROJECT_BINARY_DIR}/librdkafka.a)
    endif()
    # Where an installed one has its header.
    configure_file(${beside}/rdkafka.h ${PROJECT_BINARY_DIR}/sources/include/librdkafka/rdkafka.h COPYONLY)
    configure_file(${beside}/LICENSES.txt ${PROJECT_BINARY_DIR}/licenses/librdkafka.txt COPYONLY)
    add_library(RdKafka::rdkafka STATIC IMPORTED)
    set_target_properties(RdKafka::rdkafka PROPERTIES IMPORTED_LOCATION ${builds} INTERFACE_LINK_LIBRARIES "${needs}"
                          INTERFACE_INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/sources/include
                          INTERFACE_COMPILE_DEFINITIONS LIBRDKAFKA_STATICLIB)
endif()
