#include "app/cli/text_commands.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments().mid(1);
    try {
        if (words.value(0) == "run")
            return lab::cli::TextCommands::run(words);
        if (words.value(0) == "describe")
            return lab::cli::TextCommands::describe(words);
        throw lab::cli::Exit{lab::cli::BadInput, "Usage: rebalance-lab run|describe FILE"};
    } catch (const lab::cli::Exit& exit) {
        if (!exit.message.isEmpty())
            lab::cli::printError(exit.message + u'\n');
        return exit.code;
    }
}
