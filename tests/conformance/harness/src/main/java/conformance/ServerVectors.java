package conformance;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.metadata.PartitionRecord;
import org.apache.kafka.common.metadata.TopicRecord;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.internals.LogContext;
import org.apache.kafka.coordinator.common.runtime.KRaftCoordinatorMetadataImage;
import org.apache.kafka.coordinator.group.api.assignor.PartitionAssignor;
import org.apache.kafka.coordinator.group.assignor.RangeAssignor;
import org.apache.kafka.coordinator.group.assignor.UniformAssignor;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupTargetAssignmentMemberKey;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupTargetAssignmentMemberValue;
import org.apache.kafka.coordinator.group.modern.Assignment;
import org.apache.kafka.coordinator.group.modern.TargetAssignmentBuilder.ConsumerTargetAssignmentBuilder;
import org.apache.kafka.coordinator.group.modern.consumer.ConsumerGroup;
import org.apache.kafka.coordinator.group.modern.consumer.ConsumerGroupMember;
import org.apache.kafka.coordinator.group.util.UpdatedMembersAndTargetAssignmentView;
import org.apache.kafka.image.MetadataDelta;
import org.apache.kafka.image.MetadataImage;
import org.apache.kafka.image.MetadataProvenance;
import org.apache.kafka.timeline.SnapshotRegistry;

/**
 * What the broker's assignors answer after a seeded random history of a group. Kafka's own ConsumerGroup holds the
 * members and targets, so every hash table has the past that it would have on a broker.
 * Arguments: how many inputs, the file to write.
 */
public final class ServerVectors {
    private static final PartitionAssignor UNIFORM = new UniformAssignor();
    private static final PartitionAssignor RANGE = new RangeAssignor();
    private static final List<String> STEMS = List.of("orders", "Orders", "t", "t-", "a.b", "z_");

    /** How members pick their topics. In a chain, each shares one with either neighbour. */
    private enum Habit { SAME, ANY, CHAIN }

    private record Topic(String name, Uuid id, int partitions) { }

    private final Random random;
    private final ConsumerGroup group =
            new ConsumerGroup(new LogContext(), new SnapshotRegistry(new LogContext()), "group");
    private final List<Topic> topics = new ArrayList<>();
    /** In the order of admission. */
    private final List<ConsumerGroupMember> members = new ArrayList<>();
    private final Map<String, ConsumerGroupTargetAssignmentMemberValue> records = new HashMap<>();
    private final int scale;
    private final double staticShare;
    private List<String> common;
    private Habit habit;
    private KRaftCoordinatorMetadataImage image;
    private int admitted;
    private int peak;

    private ServerVectors(long seed) {
        // The first draws of a Random from neighbouring seeds are alike, so the seed is scrambled.
        random = new Random(new SplittableRandom(seed).nextLong());
        // One input in five is large enough for hash tables to grow, and for partitions to share a bucket.
        scale = random.nextInt(5) == 0 ? 2 + random.nextInt(5) : 1;
        staticShare = random.nextInt(3) / 2.0;
        // Only a long chain of large topics keeps uniform levelling up to its limit of passes.
        boolean longChain = scale > 1 && random.nextInt(5) == 0;
        int count = longChain ? 4 * scale : 1 + random.nextInt(random.nextBoolean() ? 3 : 5 * scale);
        int most = count > 3 ? 6 + random.nextInt(20) : Math.min(20 * scale * scale, 300);
        for (int i = 0; i < count; i++) {
            topics.add(new Topic(pick(STEMS) + i, uuid(), longChain ? 80 : 1 + random.nextInt(most)));
        }
        publishTopics();
        habit = longChain ? Habit.CHAIN : someHabit();
        common = someTopics(8);
    }

    public static void main(String[] arguments) throws IOException {
        // One seed for each input, so that a small file is the beginning of a large one.
        YamlFile file = new YamlFile();
        file.list("assignments", IntStream.range(0, Integer.parseInt(arguments[0]))
                .mapToObj(seed -> new ServerVectors(seed).entry()).toList());
        file.save(Path.of(arguments[1]));
    }

    private Entry entry() {
        for (int founders = random.nextInt(6 * scale); founders > 0; founders--) {
            store(admit(null));
        }
        for (int steps = random.nextInt(8); steps > 0; steps--) {
            ConsumerGroupMember caller = change();
            var written = compute(random.nextInt(6) == 0 ? RANGE : UNIFORM, caller);
            store(caller);
            written.forEach((id, record) -> group.updateTargetAssignment(id, Assignment.fromRecord(record)));
            records.putAll(written);
        }
        ConsumerGroupMember caller = change();
        Entry entry = Entry.of("peak", peak, "topics", topics.stream().map(topic -> List.of(topic.name(),
                topic.partitions(), topic.id().getMostSignificantBits(), topic.id().getLeastSignificantBits()))
                .toList(), "members", members.stream().map(this::describe).toList());
        for (PartitionAssignor assignor : List.of(UNIFORM, RANGE)) {
            var after = new HashMap<>(records);
            after.putAll(compute(assignor, caller));
            entry.and(Entry.of(assignor.name(),
                    members.stream().map(member -> listed(after.get(member.memberId()))).toList()));
        }
        return entry;
    }

    /** Makes a few changes, and gives the member whose heartbeat then computes the target. */
    private ConsumerGroupMember change() {
        for (int changes = random.nextInt(3); changes > 0 && !members.isEmpty(); changes--) {
            switch (random.nextInt(6)) {
                case 0, 1 -> random.ints(1 + random.nextInt(2 * scale)).forEach(unused -> removeOne());
                case 2 -> IntStream.rangeClosed(0, random.nextInt(2 * scale)).forEach(unused -> store(admit(null)));
                case 3 -> addPartitions();
                case 4 -> resubscribe(random.nextInt(members.size()));
                default -> changeHabit();
            }
        }
        if (members.isEmpty() || random.nextBoolean()) {
            return admit(null);
        }
        ConsumerGroupMember member = pick(members);
        return member.instanceId() != null && random.nextInt(3) == 0 ? admit(member) : member;
    }

    /** A new member, or the successor of a static one. The group does not hold it yet. */
    private ConsumerGroupMember admit(ConsumerGroupMember predecessor) {
        String instance = random.nextDouble() < staticShare ? "pod-" + random.nextInt(12) + "-" + admitted : null;
        ConsumerGroupMember member = new ConsumerGroupMember.Builder(uuid().toString())
                .setInstanceId(predecessor == null ? instance : predecessor.instanceId())
                .setSubscribedTopicNames(subscription(admitted++)).build();
        if (predecessor != null) {
            members.remove(predecessor);
            records.put(member.memberId(), records.get(predecessor.memberId()));
        }
        members.add(member);
        return member;
    }

    /** As the broker replays a heartbeat's records: one for the subscription, one for the current assignment. */
    private void store(ConsumerGroupMember member) {
        ConsumerGroupMember predecessor = group.staticMember(member.instanceId());
        if (predecessor != null && !predecessor.memberId().equals(member.memberId())) {
            forget(predecessor);
            if (records.get(member.memberId()) != null) {
                group.updateTargetAssignment(member.memberId(), Assignment.fromRecord(records.get(member.memberId())));
            }
        }
        group.updateMember(member);
        group.updateMember(member);
        peak = Math.max(peak, group.numMembers());
    }

    private void removeOne() {
        if (members.size() > 1) {
            forget(members.remove(random.nextInt(members.size())));
        }
    }

    private void forget(ConsumerGroupMember member) {
        group.removeTargetAssignment(member.memberId());
        group.removeMember(member.memberId());
    }

    private void resubscribe(int place) {
        members.set(place, new ConsumerGroupMember.Builder(members.get(place))
                .setSubscribedTopicNames(subscription(place)).build());
        store(members.get(place));
    }

    private void changeHabit() {
        habit = someHabit();
        common = someTopics(8);
        IntStream.range(0, members.size()).forEach(this::resubscribe);
    }

    private Habit someHabit() {
        return pick(List.of(Habit.SAME, Habit.SAME, Habit.ANY, Habit.CHAIN));
    }

    private List<String> subscription(int place) {
        return switch (habit) {
            case SAME -> common;
            case ANY -> someTopics(3);
            case CHAIN -> IntStream.of(place, place + 1).mapToObj(i -> topics.get(i % topics.size()).name())
                    .distinct().sorted().toList();
        };
    }

    /** Sorted, as a client sends them and as the broker's record lists them. */
    private List<String> someTopics(int oneLeftOutIn) {
        List<String> names = new ArrayList<>(topics.stream().map(Topic::name).toList());
        names.removeIf(name -> random.nextInt(oneLeftOutIn) == 0);
        if (random.nextInt(8) == 0) {
            names.add("missing");
        }
        return names.stream().sorted().toList();
    }

    private void addPartitions() {
        int index = random.nextInt(topics.size());
        Topic topic = topics.get(index);
        topics.set(index, new Topic(topic.name(), topic.id(), topic.partitions() + 1 + random.nextInt(8 * scale)));
        publishTopics();
    }

    private void publishTopics() {
        MetadataDelta delta = new MetadataDelta.Builder().setImage(MetadataImage.EMPTY).build();
        for (Topic topic : topics) {
            delta.replay(new TopicRecord().setName(topic.name()).setTopicId(topic.id()));
            IntStream.range(0, topic.partitions()).forEach(
                    partition -> delta.replay(new PartitionRecord().setTopicId(topic.id()).setPartitionId(partition)));
        }
        image = new KRaftCoordinatorMetadataImage(delta.apply(MetadataProvenance.EMPTY));
    }

    /** The target records that the broker writes in answer to the caller's heartbeat, by member id. */
    private Map<String, ConsumerGroupTargetAssignmentMemberValue> compute(
            PartitionAssignor assignor, ConsumerGroupMember caller) {
        var view = new UpdatedMembersAndTargetAssignmentView<>(
                group.members(), group.staticMembers(), group.targetAssignment(), ConsumerGroupMember::instanceId);
        view.addOrUpdateMember(caller.memberId(), caller);
        ConsumerGroupMember before = group.members().getOrDefault(
                caller.memberId(), group.staticMember(caller.instanceId()));
        var result = new ConsumerTargetAssignmentBuilder(group.groupId(), 1, assignor).withTime(Time.SYSTEM)
                .withMembers(view.members()).withTargetAssignment(view.targetAssignment())
                .withSubscriptionType(ConsumerGroup.subscriptionType(
                        Map.of(), group.computeSubscribedTopicNames(before, caller), members.size()))
                .withInvertedTargetAssignment(group.invertedTargetAssignment()).withMetadataImage(image).build();
        Map<String, ConsumerGroupTargetAssignmentMemberValue> written = new LinkedHashMap<>();
        result.records().forEach(record -> {
            if (record.key() instanceof ConsumerGroupTargetAssignmentMemberKey key) {
                written.put(key.memberId(), (ConsumerGroupTargetAssignmentMemberValue) record.value().message());
            }
        });
        return written;
    }

    private Entry describe(ConsumerGroupMember member) {
        return Entry.of("id", member.memberId(), "instance", member.instanceId(),
                "joining", !group.hasMember(member.memberId()),
                "topics", member.subscribedTopicNames().stream().sorted().toList(),
                "target", listed(records.get(member.memberId())));
    }

    /** In the record's own order. */
    private Map<String, List<Integer>> listed(ConsumerGroupTargetAssignmentMemberValue record) {
        Map<String, List<Integer>> partitions = new LinkedHashMap<>();
        if (record != null) {
            record.topicPartitions().forEach(
                    each -> partitions.put(image.topicMetadata(each.topicId()).get().name(), each.partitions()));
        }
        return partitions;
    }

    private Uuid uuid() {
        return new Uuid(random.nextLong(), random.nextLong());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
