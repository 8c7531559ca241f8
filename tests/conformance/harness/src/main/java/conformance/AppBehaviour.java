package conformance;

import java.time.Duration;
import java.util.Locale;

/** How the application inside a consumer process handles its records. */
record AppBehaviour(Duration processing, Commit commit, boolean commitOnRevoke, int workers, OnError onError) {
    enum Commit { AUTO, SYNC, ASYNC, EACH_RECORD, BEFORE_PROCESSING, NEVER }

    enum OnError { CRASH, CLOSE, SKIP_BATCH, SKIP_RECORD, RETRY, RELEASE, REJECT }

    /** The constant that a scenario spells in lower case, with dashes. */
    static <T extends Enum<T>> T named(Class<T> type, String name) {
        return Enum.valueOf(type, name.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    static AppBehaviour decode(String text) {
        String[] words = text.split(" ");
        return new AppBehaviour(Duration.parse(words[0]), Commit.valueOf(words[1]), Boolean.parseBoolean(words[2]),
                Integer.parseInt(words[3]), OnError.valueOf(words[4]));
    }

    String encode() {
        return processing + " " + commit + " " + commitOnRevoke + " " + workers + " " + onError;
    }
}
