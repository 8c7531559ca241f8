# Fails unless COMMAND prints what is in the file EXPECTED. With LAB_UPDATE=1 in the environment, it writes that file.
execute_process(COMMAND ${COMMAND} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\r" "" printed "${printed}")
if("$ENV{LAB_UPDATE}")
    file(WRITE ${EXPECTED} "${printed}")
endif()
file(STRINGS ${EXPECTED} expected)
string(REGEX MATCHALL "[^\n]+" lines "${printed}")
if(NOT lines STREQUAL expected)
    list(REMOVE_ITEM lines ${expected})
    list(JOIN lines "\n" lines)
    message(FATAL_ERROR "The output differs from ${EXPECTED}, which lacks these lines:\n${lines}\n"
                        "If you changed the simulation on purpose, see docs/contributing.md.")
endif()
