# Packs the program and its fonts into one gzip stream, which the page unpacks. So the download is small on a host
# that compresses nothing. Its name ends in .bin, as some hosts would unpack a .gz on the way.
set(prefix $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
file(GLOB typefaces RELATIVE ${BUILD} ${BUILD}/fonts/*)
# To keep the download within 15 MB. Qt slants the upright face, and takes the next weight.
list(FILTER typefaces EXCLUDE REGEX "Inter-Italic|Mono-Medium")
set(files rebalance-lab.wasm ${typefaces})
set(parts "")
foreach(file IN LISTS files)
    file(SIZE ${BUILD}/${file} size)
    list(APPEND parts "[\"${file}\", ${size}]")
endforeach()
list(JOIN parts ", " parts)
execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${files} WORKING_DIRECTORY ${BUILD} OUTPUT_FILE ${BUILD}/lab.all
                COMMAND_ERROR_IS_FATAL ANY)
# It packs 0.6 MB tighter than zlib.
find_program(gzip libdeflate-gzip REQUIRED)
execute_process(COMMAND ${gzip} -12 -c ${BUILD}/lab.all OUTPUT_FILE ${prefix}/lab.bin COMMAND_ERROR_IS_FATAL ANY)

# With the version in each address, a browser never mixes the cached files of two.
file(SHA1 ${BUILD}/lab.all version)
string(SUBSTRING ${version} 0 10 version)
configure_file(${CMAKE_CURRENT_LIST_DIR}/../web/index.html ${prefix}/index.html @ONLY)
