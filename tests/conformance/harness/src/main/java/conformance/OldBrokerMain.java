package conformance;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import kafka.Kafka;

/** A broker of Kafka 2 or 3, with its ZooKeeper in the same process. Argument: the properties file. */
public final class OldBrokerMain {
    private OldBrokerMain() { }

    public static void main(String[] arguments) throws IOException {
        Child.obey(command -> { });
        Properties config = new Properties();
        try (Reader reader = Files.newBufferedReader(Path.of(arguments[0]))) {
            config.load(reader);
        }
        String[] address = config.getProperty("zookeeper.connect").split(":");
        Path file = Files.writeString(Path.of(arguments[0] + ".zookeeper"), String.format(
                "clientPortAddress=%s%nclientPort=%s%ndataDir=%s.data%nadmin.enableServer=false%n",
                address[0], address[1], arguments[0]));
        new Thread(() -> runZooKeeper(file)).start();
        Kafka.main(new String[] {arguments[0]});
    }

    /** By name, as the harness is compiled against a Kafka without it. */
    private static void runZooKeeper(Path file) {
        try {
            Class.forName("org.apache.zookeeper.server.ZooKeeperServerMain").getMethod("main", String[].class)
                    .invoke(null, (Object) new String[] {file.toString()});
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
