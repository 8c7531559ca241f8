package conformance;

import kafka.Kafka;
import kafka.tools.StorageTool;

/** A broker process: formats its KRaft storage and runs Kafka. Arguments: properties file, cluster id. */
public final class BrokerMain {
    private BrokerMain() { }

    public static void main(String[] arguments) {
        Child.obey(command -> { });
        int status = StorageTool.execute(
                new String[] {"format", "--ignore-formatted", "--config", arguments[0], "--cluster-id=" + arguments[1]},
                System.out);
        if (status != 0) {
            System.exit(status);
        }
        Kafka.main(new String[] {arguments[0]});
    }
}
