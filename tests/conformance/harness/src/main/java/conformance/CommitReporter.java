package conformance;

import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerInterceptor;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** Reports every accepted commit, including the automatic ones that the application never sees. */
public final class CommitReporter implements ConsumerInterceptor<byte[], byte[]> {
    @Override
    public void onCommit(Map<TopicPartition, OffsetAndMetadata> offsets) {
        if (!offsets.isEmpty()) {
            App.report("commit", offsets.entrySet().stream()
                    .map(entry -> entry.getKey() + "=" + entry.getValue().offset())
                    .collect(Collectors.joining(" ")));
        }
    }

    @Override
    public ConsumerRecords<byte[], byte[]> onConsume(ConsumerRecords<byte[], byte[]> records) {
        return records;
    }

    @Override
    public void configure(Map<String, ?> config) { }

    @Override
    public void close() { }
}
