package conformance;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.GroupSubscription;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.Subscription;
import org.apache.kafka.clients.consumer.RangeAssignor;
import org.apache.kafka.clients.consumer.RoundRobinAssignor;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.utils.Utils;

/** What Kafka's own classes answer to seeded random inputs. Arguments: how many of each kind, the file to write. */
public final class Vectors {
    private static final List<ConsumerPartitionAssignor> ASSIGNORS =
            List.of(new RangeAssignor(), new RoundRobinAssignor());
    private static final List<String> TOPICS = List.of("orders", "Orders", "t", "t-1", "t10", "t2", "a.b", "z_9");
    /** The last two sort one way as UTF-16 units, as Java compares them, and the other way as UTF-8 bytes. */
    private static final int[] LETTERS = "abcXYZ019-._é주문\uFF21\uD840\uDC00".codePoints().toArray();
    private static final int OFFSETS_PARTITIONS = 50;

    private final Random random;

    private Vectors(long seed) {
        // The first draws of a Random from neighbouring seeds are alike, so the seed is scrambled.
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    public static void main(String[] arguments) throws IOException {
        // One seed for each input, so that a small file is the beginning of a large one.
        List<Integer> seeds = IntStream.range(0, Integer.parseInt(arguments[0])).boxed().toList();
        List<Entry> hashes = new ArrayList<>(List.of(hashes(""), hashes("polygenelubricants")));
        seeds.forEach(seed -> hashes.add(hashes(new Vectors(seed).word(24))));
        YamlFile file = new YamlFile();
        file.list("assignments", seeds.stream().map(seed -> new Vectors(seed).assignment()).toList());
        file.list("sticky_assignments", seeds.stream().map(seed -> new Vectors(seed).stickyAssignment()).toList());
        file.list("hashes", hashes);
        file.list("hash_orders", seeds.stream().map(seed -> new Vectors(seed).hashOrder()).toList());
        file.save(Path.of(arguments[1]));
    }

    private static Entry hashes(String text) {
        return Entry.of("text", text, "murmur2", Utils.murmur2(text.getBytes(StandardCharsets.UTF_8)),
                "offsets_partition", Utils.abs(text.hashCode()) % OFFSETS_PARTITIONS);
    }

    /** The order in which a HashMap yields its keys decides who succeeds a leader, and a tied vote. */
    private Entry hashOrder() {
        List<String> keys = IntStream.range(0, 1 + random.nextInt(30)).mapToObj(i -> word(4) + i).distinct().toList();
        Map<String, String> map = new HashMap<>();
        keys.forEach(key -> map.put(key, key));
        return Entry.of("inserted", keys, "order", map.keySet().stream().map(keys::indexOf).toList());
    }

    private Entry assignment() {
        Map<String, Integer> topics = new LinkedHashMap<>();
        random.ints(1 + random.nextInt(4), 0, TOPICS.size())
                .forEach(index -> topics.put(TOPICS.get(index), 1 + random.nextInt(12)));
        List<PartitionInfo> partitions = new ArrayList<>();
        topics.forEach((topic, count) -> IntStream.range(0, count).forEach(
                partition -> partitions.add(new PartitionInfo(topic, partition, null, new Node[0], new Node[0]))));
        Map<String, Subscription> members = members(List.copyOf(topics.keySet()), partitions);

        Entry entry = Entry.of("topics", topics, "members", members.entrySet().stream().map(member -> Entry.of(
                "id", member.getKey(), "instance", member.getValue().groupInstanceId().orElse(null),
                "topics", member.getValue().topics(), "owned", byTopic(member.getValue().ownedPartitions()))).toList());
        var cluster = new org.apache.kafka.common.Cluster("", List.of(), partitions, Set.of(), Set.of());
        for (ConsumerPartitionAssignor assignor : ASSIGNORS) {
            var plan = assignor.assign(cluster, new GroupSubscription(new HashMap<>(members))).groupAssignment();
            entry.and(Entry.of(assignor.name(),
                    members.keySet().stream().map(id -> byTopic(plan.get(id).partitions())).toList()));
        }
        return entry;
    }

    private Entry stickyAssignment() {
        // One input in ten is large enough for Java's hash tables to grow.
        int scale = random.nextInt(10) == 0 ? 4 : 1;
        Map<String, Integer> topics = new LinkedHashMap<>();
        random.ints(1 + random.nextInt(5), 0, TOPICS.size())
                .forEach(index -> topics.put(TOPICS.get(index), 1 + random.nextInt(12 * scale)));
        List<String> ids = IntStream.range(0, 1 + random.nextInt(8 * scale)).mapToObj(i -> word(3) + "-" + i).toList();
        return new StickyVector(random, topics, ids).entry();
    }

    private Map<String, Subscription> members(List<String> topics, List<PartitionInfo> partitions) {
        int count = 1 + random.nextInt(8);
        boolean sameTopics = random.nextBoolean();
        double staticShare = random.nextInt(3) / 2.0;
        // An owner past the last member leaves the partition unowned.
        Map<Integer, List<TopicPartition>> owned = partitions.stream()
                .map(info -> new TopicPartition(info.topic(), info.partition()))
                .collect(Collectors.groupingBy(partition -> random.nextInt(count + 2)));
        Map<String, Subscription> members = new LinkedHashMap<>();
        for (int i = 0; i < count; i++) {
            List<String> subscribed = new ArrayList<>(topics);
            subscribed.removeIf(topic -> !sameTopics && random.nextInt(3) == 0);
            if (!sameTopics && random.nextInt(8) == 0) {
                subscribed.add("missing");
            }
            Subscription subscription = new Subscription(subscribed, null, owned.getOrDefault(i, List.of()));
            if (random.nextDouble() < staticShare) {
                subscription.setGroupInstanceId(Optional.of("pod-" + random.nextInt(12) + i));
            }
            members.put(word(3) + "-" + i, subscription);
        }
        return members;
    }

    /** Sorted, as a consumer takes its assignment for a set. */
    static Map<String, List<Integer>> byTopic(List<TopicPartition> partitions) {
        return partitions.stream().sorted(Comparator.comparingInt(TopicPartition::partition))
                .collect(Collectors.groupingBy(TopicPartition::topic, TreeMap::new,
                        Collectors.mapping(TopicPartition::partition, Collectors.toList())));
    }

    private String word(int longest) {
        int[] letters = random.ints(1 + random.nextInt(longest), 0, LETTERS.length).map(i -> LETTERS[i]).toArray();
        return new String(letters, 0, letters.length);
    }
}
