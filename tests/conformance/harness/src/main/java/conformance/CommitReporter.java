package conformance;

import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerInterceptor;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** Reports every accepted commit, including the automatic ones that the application never sees. */
public final class CommitReporter implements ConsumerInterceptor<byte[], byte[]> {
    /** The key under which the consumer's config names its member. A * stands for its thread's number. */
    static final String MEMBER = "conformance.member";

    private String member;

    @Override
    public void onCommit(Map<TopicPartition, OffsetAndMetadata> offsets) {
        if (!offsets.isEmpty()) {
            App.report(member, "commit", offsets.entrySet().stream()
                    .map(entry -> entry.getKey() + "=" + entry.getValue().offset())
                    .collect(Collectors.joining(" ")));
        }
    }

    @Override
    public ConsumerRecords<byte[], byte[]> onConsume(ConsumerRecords<byte[], byte[]> records) {
        return records;
    }

    @Override
    public void configure(Map<String, ?> config) {
        // Spring's threads share one config, and differ in the number that ends their client ids.
        String clientId = String.valueOf(config.get("client.id"));
        member = ((String) config.get(MEMBER)).replace("*", clientId.substring(clientId.lastIndexOf('-') + 1));
    }

    @Override
    public void close() { }
}
