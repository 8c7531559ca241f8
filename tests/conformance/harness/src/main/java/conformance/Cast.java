package conformance;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The programs that play a scenario. To keep the logs of other ones, logs/record names them in properties. */
final class Cast {
    private Cast() { }

    /** Brokers before 4.0 run on ZooKeeper here, as most did. */
    static boolean oldBroker() {
        return System.getProperty("cast.broker") != null;
    }

    static List<String> broker(Path folder, List<String> arguments) {
        return oldBroker() ? Child.java(folder, System.getProperty("cast.broker"), OldBrokerMain.class, arguments)
                : Child.java(folder, BrokerMain.class, arguments);
    }

    /** A program that stands in for every consumer, whatever client the scenario names. */
    static Optional<List<String>> consumer(Path folder) {
        return Optional.ofNullable(System.getProperty("cast.client"))
                .map(jars -> Child.java(folder, jars, OldConsumerMain.class, List.of()))
                .or(() -> Optional.ofNullable(System.getProperty("cast.command"))
                        .map(command -> List.of(command.split(" "))));
    }
}
