package conformance;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.MemberToRemove;
import org.apache.kafka.clients.admin.RemoveMembersFromConsumerGroupOptions;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;

/** Plays the actions that delete a group, its offsets or one of its members. */
final class Administrator {
    private Administrator() { }

    /** Returns what came of it. */
    static Entry perform(Admin admin, Scenario.Action action, boolean share, Set<String> partitions)
            throws InterruptedException {
        try {
            request(admin, action, share, partitions).get();
            return Entry.of("event", "administered", "name", action.name());
        } catch (ExecutionException e) {
            return Entry.of("event", "admin-refused", "name", action.name());
        }
    }

    private static KafkaFuture<Void> request(Admin admin, Scenario.Action action, boolean share,
            Set<String> partitions) {
        String group = action.arguments().text("group");
        if ("delete-group".equals(action.name())) {
            return share ? admin.deleteShareGroups(List.of(group)).all()
                    : admin.deleteConsumerGroups(List.of(group)).all();
        }
        if ("remove-member".equals(action.name())) {
            return admin.removeMembersFromConsumerGroup(group, new RemoveMembersFromConsumerGroupOptions(
                    List.of(new MemberToRemove(action.arguments().text("instance"))))).all();
        }
        String topic = action.arguments().text("topic");
        Set<TopicPartition> all = partitions.stream().map(Cluster::partition)
                .filter(partition -> partition.topic().equals(topic)).collect(Collectors.toSet());
        return share ? admin.deleteShareGroupOffsets(group, Set.of(topic)).all()
                : admin.deleteConsumerGroupOffsets(group, all).all();
    }
}
