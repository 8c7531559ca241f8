package conformance;

import java.time.Duration;
import java.util.Locale;

/** How the application inside a consumer process handles its records. */
record AppBehaviour(Duration processing, Commit commit, boolean commitOnRevoke) {
    enum Commit {
        AUTO, SYNC, ASYNC, EACH_RECORD, BEFORE_PROCESSING, NEVER;

        static Commit named(String name) {
            return valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
        }
    }

    static AppBehaviour decode(String text) {
        String[] words = text.split(" ");
        return new AppBehaviour(Duration.parse(words[0]), Commit.valueOf(words[1]), Boolean.parseBoolean(words[2]));
    }

    String encode() {
        return processing + " " + commit + " " + commitOnRevoke;
    }
}
